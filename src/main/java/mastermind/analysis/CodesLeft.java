package mastermind.analysis;

import java.util.List;
import java.util.Optional;
import mastermind.rules.Code;
import mastermind.rules.Fact;
import mastermind.rules.Position;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.count.Sample;
import mastermind.solver.search.Budget;
import mastermind.strategy.Pool;

/**
 * This record holds some of the codes that fit.
 *
 * @param first the smallest codes, in order
 * @param sample all the codes, or a random sample if they are too many
 */
public record CodesLeft(List<Code> first, Sample sample) {
    /** A list is cut where it would have more pegs than this. */
    private static final int MOST_PEGS_LISTED = 400;

    /** Lists the codes of a position that some code fits. */
    public static CodesLeft of(Position position, Budget budget) {
        Sample sample = Pool.codesLeft(position, budget);
        int listed = MOST_PEGS_LISTED / position.rules().pegs();
        return new CodesLeft(
                sample.whole()
                        ? sample.codes().stream().limit(listed).toList()
                        : Candidates.of(position, budget).first(listed),
                sample);
    }

    public boolean areAllListed() {
        return sample.whole() && first.size() == sample.codes().size();
    }

    /** Returns a code that fits and has the fact, if the sample holds one. */
    public Optional<Code> example(Fact fact) {
        return sample.codes().stream().filter(fact::isTrueOf).findFirst();
    }
}
