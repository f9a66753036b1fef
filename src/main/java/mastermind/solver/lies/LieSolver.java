package mastermind.solver.lies;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.solver.Knowledge;
import mastermind.solver.Solver;
import mastermind.solver.search.Budget;
import mastermind.solver.search.Enumeration;
import mastermind.solver.search.Search;

/** Exact answers about the codes that have at most a given number of wrong rows. */
public final class LieSolver {
    /** While more rows are in doubt than can be wrong, more codes than this are not worth listing only to be sifted. */
    private static final int MOST_SIFTED = 1300;

    private LieSolver() {}

    /** The fewest rows that are wrong for any code: 0 if some code fits, and empty past {@link Position#MAX_LIES}. */
    public static OptionalInt fewestWrongRows(Position position, Budget budget) {
        return IntStream.rangeClosed(0, Position.MAX_LIES)
                .filter(lies -> hasCode(position, lies, budget))
                .findFirst();
    }

    private static boolean hasCode(Position position, int lies, Budget budget) {
        List<Code> found = new ArrayList<>();
        DoubtedRows.walk(position, lies, doubt -> {
            Optional<Code> code = found.isEmpty() ? Search.anyCode(doubt.trusted(), budget) : Optional.empty();
            code.filter(secret -> position.fit(secret, lies)).ifPresent(found::add);
            return code.isEmpty() || !found.isEmpty();
        });
        return !found.isEmpty();
    }

    public static Optional<Code> smallest(Position position, int lies, Budget budget) {
        return lies == 0
                ? Solver.smallestCode(position, budget)
                : first(position, lies, 1, budget).stream().findFirst();
    }

    /** The smallest codes, in order, up to the limit. */
    public static List<Code> first(Position position, int lies, int limit, Budget budget) {
        NavigableSet<Code> best = new TreeSet<>();
        DoubtedRows.walk(position, lies, doubt -> {
            List<Code> codes = Solver.first(doubt.trusted(), limit, budget);
            codes.stream().filter(code -> position.fit(code, lies)).forEach(best::add);
            while (best.size() > limit) {
                best.pollLast();
            }
            // The codes that were not reached come after all of these.
            return codes.size() < limit
                    || (best.size() == limit && codes.get(limit - 1).compareTo(best.last()) >= 0);
        });
        return List.copyOf(best);
    }

    /** All the codes in order, or empty if there are more than the limit. */
    static Optional<List<Code>> list(Position position, int lies, int limit, Budget budget) {
        Set<Code> found = new HashSet<>();
        boolean[] tooMany = {false};
        DoubtedRows.walk(position, lies, doubt -> {
            if (tooMany[0]) {
                return true;
            }
            int most = doubt.narrowest() ? limit : MOST_SIFTED;
            boolean few = Enumeration.count(doubt.trusted(), most, budget) <= most;
            if (few) {
                Enumeration.list(doubt.trusted(), most, budget).orElseThrow().stream()
                        .filter(code -> position.fit(code, lies))
                        .forEach(found::add);
            }
            tooMany[0] = found.size() > limit || (!few && doubt.narrowest());
            return few;
        });
        return tooMany[0]
                ? Optional.empty()
                : Optional.of(found.stream().sorted().toList());
    }

    /** What holds of every such code. Empty if there is none. */
    public static Optional<Knowledge> knowledge(Position position, int lies, Budget budget) {
        List<Knowledge> known = new ArrayList<>();
        DoubtedRows.walk(position, lies, doubt -> {
            Optional<Knowledge> found = Knowledge.of(doubt.trusted(), budget);
            Optional<Knowledge> joined =
                    Stream.concat(known.stream(), found.stream()).reduce(Knowledge::or);
            if (doubt.narrowest()) {
                known.clear();
                joined.ifPresent(known::add);
            }
            return joined.equals(known.stream().findAny());
        });
        return known.stream().findAny();
    }
}
