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
import mastermind.rules.Board;
import mastermind.rules.Clue;
import mastermind.rules.Clues;
import mastermind.rules.Code;
import mastermind.solver.search.Budget;
import mastermind.solver.search.Enumeration;

/** Plays a strategy against many secrets, on all cores. Good for one evaluation. */
public final class Evaluator {
    private static final int ROWS_SHARED_BETWEEN_GAMES = 2;

    private final Adviser adviser;
    private final Strategy strategy;
    private final Optional<Code> opener;
    private final Budget budget;
    private final LongConsumer onProgress;
    private final List<Long> histogram = new ArrayList<>();
    private final Map<Clues, Code> earlyGuesses = new ConcurrentHashMap<>();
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
    public Evaluation overEverySecret(Board board) {
        Clues none = Clues.none(board);
        playAll(none, Enumeration.list(none, Strategy.MOST_CODES_LISTED, budget).orElseThrow());
        return new Evaluation(histogram);
    }

    public Evaluation overRandomSecrets(Board board, int games, long seed) {
        Random random = new Random(seed);
        // Each worker draws the next secret when it is free, since games differ much in length.
        Iterator<Code> secrets =
                Stream.generate(() -> board.randomCode(random)).limit(games).iterator();
        IntStream.range(0, Runtime.getRuntime().availableProcessors())
                .parallel()
                .forEach(worker -> {
                    for (Optional<Code> secret = next(secrets); secret.isPresent(); secret = next(secrets)) {
                        play(board, secret.get());
                    }
                });
        return new Evaluation(histogram);
    }

    private synchronized Optional<Code> next(Iterator<Code> secrets) {
        return secrets.hasNext() ? Optional.of(secrets.next()) : Optional.empty();
    }

    /** Games with the same feedbacks so far get the same guess, so they are played together. */
    private void playAll(Clues clues, List<Code> secrets) {
        budget.check();
        Code guess = fixedGuess(clues)
                .orElseGet(() -> secrets.size() == 1
                        ? secrets.get(0)
                        : adviser.guessAmong(clues, secrets, strategy, budget.fork()));
        List.copyOf(guess.divide(secrets, clues.board()).entrySet()).parallelStream()
                .forEach(part -> {
                    Clue clue = new Clue(guess, part.getKey());
                    if (clue.claimsWin()) {
                        record(clues.size() + 1);
                    } else {
                        playAll(clues.with(clue), part.getValue());
                    }
                });
    }

    private void play(Board board, Code secret) {
        Clues clues = Clues.none(board);
        for (Code guess = guess(clues); !guess.equals(secret); guess = guess(clues)) {
            clues = clues.with(new Clue(guess, board.told(secret.score(guess))));
        }
        record(clues.size() + 1);
    }

    private Code guess(Clues clues) {
        Code guess = fixedGuess(clues)
                .or(() -> Optional.ofNullable(earlyGuesses.get(clues)))
                .or(() -> adviser.guess(clues, strategy, budget.fork()))
                .orElseThrow();
        if (clues.size() <= ROWS_SHARED_BETWEEN_GAMES) {
            earlyGuesses.put(clues, guess);
        }
        return guess;
    }

    private Optional<Code> fixedGuess(Clues clues) {
        return opener.filter(code -> clues.size() == 0);
    }

    private synchronized void record(int guesses) {
        while (histogram.size() < guesses) {
            histogram.add(0L);
        }
        histogram.set(guesses - 1, histogram.get(guesses - 1) + 1);
        onProgress.accept(++finished);
    }
}
