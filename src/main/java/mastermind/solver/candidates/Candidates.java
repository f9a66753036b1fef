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

/** The codes that a position {@link Position#allows}. Every question about them is put here, and spends the budget. */
public sealed interface Candidates permits SearchedCandidates, ListedCandidates {
    static Candidates of(Position position, Budget budget) {
        return ListedCandidates.suits(position)
                ? new ListedCandidates(position, budget)
                : new SearchedCandidates(position, budget);
    }

    /** Those with as many more lies as it takes for some code to be allowed. Empty past {@link Position#MAX_LIES}. */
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

    /** Some code, not always the smallest. */
    Optional<Code> any();

    /** The smallest codes, in order, up to the limit. */
    List<Code> first(int limit);

    /** All the codes in order, or empty if there are more than the limit. */
    Optional<List<Code>> all(int limit);

    Count count();

    /** Whether the fact is true of some code. Every row must be trusted. */
    boolean anyHas(Fact fact);

    /** What holds of every code. Empty if there is none. */
    Optional<Knowledge> knowledge();

    /** Every code if there are at most {@code mostListed}, or else an even draw of {@code size}. Every row must be trusted. */
    Sample sample(int mostListed, int size, long seed, Sample.Care care);

    /** Codes that each stand for many, and that between them show every likely set of wrong rows. */
    List<Survey.Draw> survey(long seed);

    default Optional<Code> smallest() {
        return first(1).stream().findFirst();
    }

    /** The smallest code that has not been played in vain. */
    default Optional<Code> smallestToPlay() {
        Optional<Code> smallest = smallest();
        return smallest.filter(position()::missed).isEmpty()
                ? smallest
                : first(position().size() + 1).stream()
                        .filter(position()::canWin)
                        .findFirst();
    }

    /** These, or those with more lies if every one of these was played and did not win. */
    default Candidates toPlayOn() {
        boolean spent = position().lies() < position().size()
                && any().filter(position()::missed).isPresent()
                && smallestToPlay().isEmpty();
        return spent ? of(position().withLies(position().lies() + 1), budget()).toPlayOn() : this;
    }
}
