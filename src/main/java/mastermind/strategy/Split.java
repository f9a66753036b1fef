package mastermind.strategy;

import java.util.Collections;
import java.util.List;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.solver.count.Sample;

/**
 * A split describes how the feedbacks to a guess divide some codes into parts.
 *
 * @param bits the information that the feedback is expected to give
 * @param exact whether the codes are all that are left, rather than a sample
 */
public record Split(int codes, int largestPart, int parts, double bits, boolean exact) {
    static Split of(Code guess, Sample sample, Position position) {
        int codes = sample.codes().size();
        List<Integer> sizes = position.divide(guess, sample.codes()).values().stream()
                .map(List::size)
                .toList();
        // Under an unknown scoring a code may be in several parts, so this sum may exceed the number of codes.
        int all = sizes.stream().mapToInt(size -> size).sum();
        double nats = sizes.stream()
                        .mapToDouble(size -> size * Math.log(all / (double) size))
                        .sum()
                / all;
        return new Split(codes, Collections.max(sizes), sizes.size(), nats / Math.log(2), sample.whole());
    }

    /** Returns whether exactly one code is left. */
    public boolean isOneCode() {
        return exact && codes == 1;
    }
}
