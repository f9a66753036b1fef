package mastermind.strategy;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Position;
import mastermind.rules.Secret;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.count.Sample;
import mastermind.solver.search.Budget;

/** This class plays a strategy against many secrets, on all cores. An instance serves for one evaluation only. */
public final class Evaluator {
    private static final int ROWS_SHARED_BETWEEN_GAMES = 2;

    private static final int SAMPLE_FOR_A_SECRET = 100;

    private final Adviser adviser;
    private final Strategy strategy;
    private final Optional<Code> opener;
    private final Budget budget;
    private final LongConsumer onProgress;
    private final List<Long> histogram = new ArrayList<>();
    private final Map<Position, Code> earlyGuesses = new ConcurrentHashMap<>();
    private long finished;

    /**
     * Creates an evaluator that tells {@code onProgress} the number of finished games. The calls may come from any
     * thread, but never from two at once.
     */
    public Evaluator(
            Adviser adviser, Strategy strategy, Optional<Code> opener, Budget budget, LongConsumer onProgress) {
        this.adviser = adviser;
        this.strategy = strategy;
        this.opener = opener;
        this.budget = budget;
        this.onProgress = onProgress;
    }

    /**
     * Plays against every secret, starting from a position with no rows. If the scoring is unknown, each secret is
     * played under each rule. The board must have at most {@link Strategy#MOST_CODES_LISTED} codes.
     */
    public Evaluation overEverySecret(Position none) {
        playAll(
                none,
                none.secrets(Candidates.of(none, budget)
                        .all(Strategy.MOST_CODES_LISTED)
                        .orElseThrow()));
        return new Evaluation(histogram);
    }

    public Evaluation overRandomSecrets(Position none, int games, long seed) {
        Random random = new Random(seed);
        // Totals may tell so little that a game takes thousands of rows. Searching all those rows at each guess would
        // take too long, so the codes are listed once and then filtered.
        Optional<List<Code>> listed = none.rules().feedback() == FeedbackKind.TOTAL
                ? Candidates.of(none, budget).all(Pool.mostCodesForBest(none.rules()))
                : Optional.empty();
        // Each worker draws the next secret when it is free, since games differ much in length.
        Iterator<Secret> secrets =
                Stream.generate(() -> draw(none, random)).limit(games).iterator();
        IntStream.range(0, Runtime.getRuntime().availableProcessors())
                .parallel()
                .forEach(worker -> {
                    for (Optional<Secret> secret = next(secrets); secret.isPresent(); secret = next(secrets)) {
                        play(none, listed, secret.get());
                    }
                });
        return new Evaluation(histogram);
    }

    /**
     * Draws a secret that agrees with the known facts. Those may leave too few codes for a random code to hit one, so
     * where there are any, the code comes from a sample of the codes that fit.
     */
    private Secret draw(Position none, Random random) {
        Secret any = none.rules().randomSecret(random);
        if (none.known().isEmpty()) {
            return any;
        }
        List<Code> codes = Candidates.of(none, budget.fork())
                .sample(SAMPLE_FOR_A_SECRET, SAMPLE_FOR_A_SECRET, random.nextLong(), Sample.Care.AMPLE)
                .codes();
        return new Secret(codes.get(random.nextInt(codes.size())), any.scoring());
    }

    private synchronized Optional<Secret> next(Iterator<Secret> secrets) {
        return secrets.hasNext() ? Optional.of(secrets.next()) : Optional.empty();
    }

    /**
     * Plays the games of all these secrets to their end. Games that have had the same feedback so far get the same
     * guess, so they are played together.
     */
    private void playAll(Position position, List<Secret> secrets) {
        budget.check();
        List<Code> codes = secrets.stream().map(Secret::code).distinct().toList();
        Code guess = fixedGuess(position)
                .orElseGet(() -> codes.size() == 1
                        ? codes.get(0)
                        : adviser.guessAmong(position, codes, strategy, budget.fork()));
        List.copyOf(secrets.stream()
                        .collect(
                                Collectors.groupingBy(secret -> position.rules().answer(secret, guess)))
                        .entrySet())
                .parallelStream()
                .forEach(part -> {
                    Clue clue = new Clue(guess, part.getKey());
                    if (clue.claimsWin()) {
                        part.getValue().forEach(secret -> record(position.size() + 1));
                    } else {
                        playAll(position.with(clue), part.getValue());
                    }
                });
    }

    private void play(Position none, Optional<List<Code>> listed, Secret secret) {
        Position position = none;
        Optional<List<Code>> left = listed;
        for (Code guess = guess(position, left); !guess.equals(secret.code()); guess = guess(position, left)) {
            Position before = position;
            Clue clue = new Clue(guess, none.rules().answer(secret, guess));
            left = left.map(codes -> before.divide(clue.guess(), codes).get(clue.feedback()));
            position = position.with(clue);
        }
        record(position.size() + 1);
    }

    private Code guess(Position position, Optional<List<Code>> left) {
        budget.check();
        Code guess = fixedGuess(position)
                .or(() -> Optional.ofNullable(earlyGuesses.get(position)))
                .or(() -> left.map(codes -> adviser.guessAmong(position, codes, strategy, budget.fork())))
                .or(() -> adviser.guess(position, strategy, budget.fork()))
                .orElseThrow();
        if (position.size() <= ROWS_SHARED_BETWEEN_GAMES) {
            earlyGuesses.put(position, guess);
        }
        return guess;
    }

    private Optional<Code> fixedGuess(Position position) {
        return opener.filter(code -> position.size() == 0);
    }

    private synchronized void record(int guesses) {
        while (histogram.size() < guesses) {
            histogram.add(0L);
        }
        histogram.set(guesses - 1, histogram.get(guesses - 1) + 1);
        onProgress.accept(++finished);
    }
}
