package mastermind.session.analysis;

import java.math.BigInteger;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import mastermind.rules.Board;
import mastermind.rules.Clue;
import mastermind.rules.Clues;
import mastermind.rules.Code;
import mastermind.rules.FeedbackKind;
import mastermind.solver.count.Count;
import mastermind.solver.count.Counter;
import mastermind.solver.lies.Candidates;
import mastermind.solver.search.Budget;
import mastermind.strategy.Adviser;
import mastermind.strategy.Grade;
import mastermind.strategy.Rater;
import mastermind.strategy.Strategy;
import mastermind.strategy.Suggestion;

/** Recent answers by their clues, so that a new row or an undo does not start from nothing. Shared between threads. */
public final class AnalysisCache {
    private static final int MOST_KEPT = 2 * Clues.MAX_ROWS;

    /** A rater holds every code that is left. */
    private static final int MOST_RATERS = 8;

    /** With totals alone, a large board may take more guesses than are worth waiting for. */
    private static final int MOST_COMPUTER_GUESSES = 100;

    /** The classic opener's proof takes under 2 MB, and a game's about 1 MB that later games seldom reuse. */
    private static final long BYTES_OF_PROOFS = 6L << 20;

    private final Adviser adviser = Adviser.keeping(BYTES_OF_PROOFS);
    private final Map<Clues, Count> counts = recent(MOST_KEPT);
    private final Map<Clues, Optional<Suggestion>> guesses = recent(MOST_KEPT);
    private final Map<Clues, Optional<Suggestion>> deepGuesses = recent(MOST_KEPT);
    private final Map<Clues, Optional<Grade>> grades = recent(MOST_KEPT);
    private final Map<Clues, Optional<Rater>> raters = recent(MOST_RATERS);

    Count count(Clues clues, Budget budget) {
        return recall(counts, clues, () -> withoutPlayed(Counter.count(clues, budget), clues));
    }

    /** Where only totals are given, a guess that did not win may still fit its own row. */
    private static Count withoutPlayed(Count count, Clues clues) {
        if (clues.board().feedback() != FeedbackKind.TOTAL || !count.exact()) {
            return count;
        }
        long played = clues.rows().stream()
                .map(Clue::guess)
                .distinct()
                .filter(clues::fit)
                .filter(clues::deny)
                .count();
        BigInteger left = count.value().subtract(BigInteger.valueOf(played));
        return left.signum() > 0 ? Count.exactly(left) : count;
    }

    public Optional<Suggestion> bestGuess(Clues clues, Budget budget) {
        return recall(guesses, clues, () -> adviser.suggest(clues, Strategy.BEST, budget));
    }

    public Optional<Suggestion> deepGuess(Clues clues, Budget budget) {
        return recall(deepGuesses, clues, () -> adviser.suggest(clues, Strategy.DEEP, budget));
    }

    /** It is not kept, since the candidates are too many to serve as its key. */
    public Optional<Suggestion> bestGuess(Candidates candidates, Budget budget) {
        return adviser.suggest(candidates, Strategy.BEST, budget);
    }

    public Optional<Rater> rater(Clues clues, Budget budget) {
        return recall(raters, clues, () -> Rater.playingOn(clues, adviser, budget));
    }

    Optional<Grade> grade(Clues clues, Budget budget) {
        return recall(grades, clues, () -> Grade.of(clues, rows -> rater(rows, budget), budget));
    }

    /** Against the best play, over the whole game. A row that exposed a lie lost none. */
    public double guessesLost(Clues clues, Budget budget) {
        return IntStream.rangeClosed(1, clues.size())
                .mapToObj(rows -> grade(clues.first(rows), budget))
                .flatMap(Optional::stream)
                .filter(grade -> !grade.exposed())
                .mapToDouble(grade -> grade.rating().loss())
                .sum();
    }

    OptionalInt guessesFor(Code secret, Board board, Budget budget) {
        for (Clues clues = Clues.none(board); clues.size() < MOST_COMPUTER_GUESSES; ) {
            Code guess = bestGuess(clues, budget).orElseThrow().guess();
            if (guess.equals(secret)) {
                return OptionalInt.of(clues.size() + 1);
            }
            clues = clues.with(new Clue(guess, board.told(secret.score(guess))));
        }
        return OptionalInt.empty();
    }

    /** No lock is held during the search, so a slow answer never holds up a quick one. */
    private static <T> T recall(Map<Clues, T> known, Clues clues, Supplier<T> search) {
        T answer = known.get(clues);
        if (answer == null) {
            answer = search.get();
            known.put(clues, answer);
        }
        return answer;
    }

    private static <T> Map<Clues, T> recent(int most) {
        return Collections.synchronizedMap(new LinkedHashMap<>(most, 1, true) {
            @Override
            protected boolean removeEldestEntry(Map.Entry<Clues, T> eldest) {
                return size() > most;
            }
        });
    }
}
