package mastermind.session.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import mastermind.rules.Code;
import mastermind.rules.Fact;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.count.Sample;
import mastermind.solver.search.Budget;
import mastermind.strategy.Pool;

/**
 * The codes that fit, as the solver's view shows them.
 *
 * @param first the smallest, in order
 * @param shares for each slot, the share of the sample that has each colour there
 */
public record CodesLeft(List<Code> first, Sample sample, List<List<Double>> shares) {
    /** A list is cut where it would have more pegs than this. */
    private static final int MOST_PEGS_LISTED = 400;

    /** Some code must fit. */
    static CodesLeft of(Position position, Budget budget) {
        Rules rules = position.rules();
        Sample sample = Pool.codesLeft(position, budget);
        int[][] counts = new int[rules.pegs()][rules.colours()];
        for (Code code : sample.codes()) {
            for (int slot = 0; slot < counts.length; slot++) {
                counts[slot][code.colourAt(slot)]++;
            }
        }
        int listed = MOST_PEGS_LISTED / rules.pegs();
        return new CodesLeft(
                sample.whole()
                        ? sample.codes().stream().limit(listed).toList()
                        : Candidates.of(position, budget).first(listed),
                sample,
                Arrays.stream(counts)
                        .map(slot -> Arrays.stream(slot)
                                .mapToObj(
                                        count -> count / (double) sample.codes().size())
                                .toList())
                        .toList());
    }

    public boolean areAllListed() {
        return sample.whole() && first.size() == sample.codes().size();
    }

    /** A code that fits and has the fact, if the sample holds one. */
    public Optional<Code> example(Fact fact) {
        return sample.codes().stream().filter(fact::isTrueOf).findFirst();
    }
}
