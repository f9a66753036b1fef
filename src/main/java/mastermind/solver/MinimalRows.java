package mastermind.solver;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * This class shrinks a set of rows that proves something until no row can be left out. It relies on the fact that
 * adding a row never weakens a proof.
 */
public final class MinimalRows {
    private MinimalRows() {}

    /**
     * Returns the needed rows and a minimal choice of the optional ones, in ascending order. All the given rows
     * together must satisfy {@code proves}. Optional rows that come earlier in the list are preferred. The list is
     * halved recursively, so one test can drop a long run of rows that are not needed.
     */
    public static List<Integer> of(List<Integer> needed, List<Integer> optional, Predicate<List<Integer>> proves) {
        return join(needed, choose(needed, true, optional, proves)).stream()
                .sorted()
                .toList();
    }

    private static List<Integer> choose(
            List<Integer> base, boolean baseGrew, List<Integer> optional, Predicate<List<Integer>> proves) {
        if (baseGrew && proves.test(base)) {
            return List.of();
        }
        if (optional.size() <= 1) {
            return optional;
        }
        List<Integer> front = optional.subList(0, optional.size() / 2);
        List<Integer> back = optional.subList(front.size(), optional.size());
        List<Integer> fromBack = choose(join(base, front), true, back, proves);
        return join(choose(join(base, fromBack), !fromBack.isEmpty(), front, proves), fromBack);
    }

    public static List<Integer> join(List<Integer> first, List<Integer> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
