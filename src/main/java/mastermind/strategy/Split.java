package mastermind.strategy;

import java.util.Collections;
import java.util.List;
import mastermind.rules.Code;
import mastermind.rules.Rules;
import mastermind.solver.count.Sample;

/**
 * How the feedbacks to a guess divide some codes: all that are left if {@code exact}, or else a sample of them.
 *
 * @param bits the information that the feedback is expected to give
 */
public record Split(int codes, int largestPart, int parts, double bits, boolean exact) {
    static Split of(Code guess, Sample sample, Rules rules) {
        int codes = sample.codes().size();
        List<Integer> sizes = rules.divide(guess, sample.codes()).values().stream()
                .map(List::size)
                .toList();
        double nats = sizes.stream()
                        .mapToDouble(size -> size * Math.log(codes / (double) size))
                        .sum()
                / codes;
        return new Split(codes, Collections.max(sizes), sizes.size(), nats / Math.log(2), sample.whole());
    }
}
