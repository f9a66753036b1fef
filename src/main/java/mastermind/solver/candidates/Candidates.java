package mastermind.solver.candidates;

import java.util.List;
import java.util.Optional;
import mastermind.rules.Code;
import mastermind.rules.Fact;
import mastermind.rules.Position;
import mastermind.solver.Knowledge;
import mastermind.solver.count.Count;
import mastermind.solver.count.Sample;
import mastermind.solver.search.Budget;
import mastermind.solver.search.Survey;

/**
 * This interface answers questions about the codes that a position {@link Position#allows}, whatever its scoring and
 * its number of lies. The work of each answer is charged to the budget.
 */
public sealed interface Candidates permits SearchedCandidates, ListedCandidates {
    static Candidates of(Position position, Budget budget) {
        return ListedCandidates.suits(position)
                ? new ListedCandidates(position, budget)
                : new SearchedCandidates(position, budget);
    }

    /**
     * Returns the candidates of the position, with its number of lies raised just far enough for some code to be
     * allowed. The result is empty if that takes more than {@link Position#MAX_LIES}.
     */
    static Optional<Candidates> withFewestLies(Position position, Budget budget) {
        for (int lies = position.lies(); lies <= Position.MAX_LIES; lies++) {
            Candidates candidates = of(position.withLies(lies), budget);
            if (candidates.any().isPresent()) {
                return Optional.of(candidates);
            }
        }
        return Optional.empty();
    }

    Position position();

    Budget budget();

    /** Returns some allowed code, which need not be the smallest, or nothing if there is none. */
    Optional<Code> any();

    /** Returns the smallest allowed codes, in ascending order, up to the limit. */
    List<Code> first(int limit);

    /** Returns all the allowed codes in ascending order, or nothing if there are more than the limit. */
    Optional<List<Code>> all(int limit);

    Count count();

    /** Returns whether the fact is true of some allowed code. The position must allow no lies. */
    boolean anyHas(Fact fact);

    /** Returns what is true of every allowed code, or nothing if no code is allowed. */
    Optional<Knowledge> knowledge();

    /**
     * Returns every code if there are at most {@code mostListed}, and otherwise a roughly uniform sample of
     * {@code size} codes. The position must allow no lies.
     */
    Sample sample(int mostListed, int size, long seed, Sample.Care care);

    /**
     * Returns a weighted sample, in which each code stands for as many codes as its weight says. Between them, the
     * codes show every likely set of wrong rows.
     */
    List<Survey.Draw> survey(long seed);

    default Optional<Code> smallest() {
        return first(1).stream().findFirst();
    }

    /** Returns the smallest allowed code, passing over any that was already played and did not win. */
    default Optional<Code> smallestToPlay() {
        Optional<Code> smallest = smallest();
        return smallest.filter(position()::missed).isEmpty()
                ? smallest
                : first(position().size() + 1).stream()
                        .filter(position()::canWin)
                        .findFirst();
    }

    /**
     * Returns the candidates from which to choose the next guess. They are these candidates, unless every one of them
     * was played and did not win. In that case more lies are allowed, until some code is left to play or every row may
     * be a lie.
     */
    default Candidates toPlayOn() {
        boolean spent = position().lies() < position().size()
                && any().filter(position()::missed).isPresent()
                && smallestToPlay().isEmpty();
        return spent ? of(position().withLies(position().lies() + 1), budget()).toPlayOn() : this;
    }
}
