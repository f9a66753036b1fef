package mastermind.strategy;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.Position;
import mastermind.solver.count.Sample;

/**
 * A split describes how the feedbacks to a guess divide some codes into parts.
 *
 * @param sizes how many codes would give each feedback
 * @param bits the information that the feedback is expected to give
 * @param exact whether the codes are all that are left, rather than a sample
 */
public record Split(int codes, Map<Feedback, Integer> sizes, double bits, boolean exact) {
    static Split of(Code guess, Sample sample, Position position) {
        int codes = sample.codes().size();
        Map<Feedback, Integer> parts = new LinkedHashMap<>();
        position.divide(guess, sample.codes()).forEach((feedback, part) -> parts.put(feedback, part.size()));
        Collection<Integer> sizes = parts.values();
        // Under an unknown scoring a code may be in several parts, so this sum may exceed the number of codes.
        int all = sizes.stream().mapToInt(size -> size).sum();
        double nats = sizes.stream()
                        .mapToDouble(size -> size * Math.log(all / (double) size))
                        .sum()
                / all;
        return new Split(codes, parts, nats / Math.log(2), sample.whole());
    }

    public int largestPart() {
        return Collections.max(sizes.values());
    }

    /** Returns whether exactly one code is left. */
    public boolean isOneCode() {
        return exact && codes == 1;
    }
}
