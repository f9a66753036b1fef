package mastermind.solver;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Shrinks a set of rows that proves something until no row can be left out. More rows never prove less. */
public final class MinimalRows {
    private MinimalRows() {}

    /**
     * The needed rows and a minimal choice of the optional ones, in order; together they must prove it. Optional rows
     * that come earlier are preferred. Halving drops a long run of idle rows in one question.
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
