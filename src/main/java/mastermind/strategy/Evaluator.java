package mastermind.strategy;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.search.Budget;

/** Plays a strategy against many secrets, on all cores. Good for one evaluation. */
public final class Evaluator {
    private static final int ROWS_SHARED_BETWEEN_GAMES = 2;

    private final Adviser adviser;
    private final Strategy strategy;
    private final Optional<Code> opener;
    private final Budget budget;
    private final LongConsumer onProgress;
    private final List<Long> histogram = new ArrayList<>();
    private final Map<Position, Code> earlyGuesses = new ConcurrentHashMap<>();
    private long finished;

    /** {@code onProgress} hears the number of finished games, from any thread but from one at a time. */
    public Evaluator(
            Adviser adviser, Strategy strategy, Optional<Code> opener, Budget budget, LongConsumer onProgress) {
        this.adviser = adviser;
        this.strategy = strategy;
        this.opener = opener;
        this.budget = budget;
        this.onProgress = onProgress;
    }

    /** The board must have at most {@link Strategy#MOST_CODES_LISTED} codes. */
    public Evaluation overEverySecret(Rules rules) {
        Position none = Position.none(rules);
        playAll(
                none,
                Candidates.of(none, budget).all(Strategy.MOST_CODES_LISTED).orElseThrow());
        return new Evaluation(histogram);
    }

    public Evaluation overRandomSecrets(Rules rules, int games, long seed) {
        Random random = new Random(seed);
        // Each worker draws the next secret when it is free, since games differ much in length.
        Iterator<Code> secrets =
                Stream.generate(() -> rules.randomCode(random)).limit(games).iterator();
        IntStream.range(0, Runtime.getRuntime().availableProcessors())
                .parallel()
                .forEach(worker -> {
                    for (Optional<Code> secret = next(secrets); secret.isPresent(); secret = next(secrets)) {
                        play(rules, secret.get());
                    }
                });
        return new Evaluation(histogram);
    }

    private synchronized Optional<Code> next(Iterator<Code> secrets) {
        return secrets.hasNext() ? Optional.of(secrets.next()) : Optional.empty();
    }

    /** Games with the same feedbacks so far get the same guess, so they are played together. */
    private void playAll(Position position, List<Code> secrets) {
        budget.check();
        Code guess = fixedGuess(position)
                .orElseGet(() -> secrets.size() == 1
                        ? secrets.get(0)
                        : adviser.guessAmong(position, secrets, strategy, budget.fork()));
        List.copyOf(position.rules().divide(guess, secrets).entrySet()).parallelStream()
                .forEach(part -> {
                    Clue clue = new Clue(guess, part.getKey());
                    if (clue.claimsWin()) {
                        record(position.size() + 1);
                    } else {
                        playAll(position.with(clue), part.getValue());
                    }
                });
    }

    private void play(Rules rules, Code secret) {
        Position position = Position.none(rules);
        for (Code guess = guess(position); !guess.equals(secret); guess = guess(position)) {
            position = position.with(new Clue(guess, rules.answer(secret, guess)));
        }
        record(position.size() + 1);
    }

    private Code guess(Position position) {
        Code guess = fixedGuess(position)
                .or(() -> Optional.ofNullable(earlyGuesses.get(position)))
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
