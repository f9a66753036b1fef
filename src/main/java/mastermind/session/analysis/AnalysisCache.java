package mastermind.session.analysis;

import java.math.BigInteger;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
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
import mastermind.strategy.Split;
import mastermind.strategy.Strategy;
import mastermind.strategy.Suggestion;

/** Recent answers by their clues, so that a new row or an undo does not start from nothing. Shared between threads. */
public final class AnalysisCache {
    private static final int MOST_KEPT = 2 * Clues.MAX_ROWS;

    private static final double CLOSE = 0.9;

    private final Adviser adviser = new Adviser();
    private final Map<Clues, Count> counts = recent();
    private final Map<Clues, Optional<Suggestion>> guesses = recent();
    private final Map<Clues, Optional<Suggestion>> deepGuesses = recent();
    private final Map<Clues, Optional<Grade>> grades = recent();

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

    /** Grades the last of the clues. Empty if no code fitted even before it. */
    Optional<Grade> grade(Clues clues, Budget budget) {
        Clues earlier = clues.first(clues.size() - 1);
        Code guess = clues.row(earlier.size()).guess();
        return recall(
                grades,
                clues,
                () -> bestGuess(earlier, budget).map(best -> {
                    Split played = Adviser.split(earlier, guess, budget);
                    return new Grade(
                            count(earlier, budget),
                            count(clues, budget),
                            played,
                            holdsUp(earlier, guess, played, best, budget)
                                    ? new Suggestion(
                                            guess, Strategy.DEEP, earlier.fit(guess), played, OptionalDouble.empty())
                                    : best);
                }));
    }

    /** Whether a guess that looks a little worse than the prompt one is as good when both are played out, as a deeper hint is. */
    private static boolean holdsUp(Clues clues, Code guess, Split played, Suggestion prompt, Budget budget) {
        boolean close = prompt.strategy() != Strategy.OPTIMAL
                && !guess.equals(prompt.guess())
                && played.bits() >= CLOSE * prompt.split().bits();
        return close
                && Adviser.lookAhead(clues, budget)
                        .filter(deep -> deep.expectedGuesses(guess) <= deep.expectedGuesses(prompt.guess()))
                        .isPresent();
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

    private static <T> Map<Clues, T> recent() {
        return Collections.synchronizedMap(new LinkedHashMap<>(MOST_KEPT, 1, true) {
            @Override
            protected boolean removeEldestEntry(Map.Entry<Clues, T> eldest) {
                return size() > MOST_KEPT;
            }
        });
    }
}
