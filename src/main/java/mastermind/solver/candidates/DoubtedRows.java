package mastermind.solver.candidates;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Position;
import mastermind.solver.MinimalRows;

/**
 * This class goes through the ways of leaving out the rows that may be wrong, so that a search which knows nothing of
 * lies can be asked about the rest.
 *
 * <p>The rows are divided into blocks, and any k wrong rows lie within some k blocks. For each choice of k blocks, the
 * caller's question is put to the rows outside them. Only if that does not settle the question are those blocks halved
 * and the question put again. A hundred rows with one lie therefore usually take two searches, and not a hundred.
 */
final class DoubtedRows {
    /**
     * A doubt is one choice of rows to leave out.
     *
     * @param rows the rows that are left out
     * @param trusted the position that has only the other rows, and allows no lies
     * @param narrowest whether no more rows are left out than may be wrong, so that this doubt is not divided further
     */
    record Doubt(BitSet rows, Position trusted, boolean narrowest) {}

    private final Position position;
    private final List<Integer> doubtable;
    private final int lies;
    private final Predicate<Doubt> settles;
    private final Set<BitSet> asked = new HashSet<>();

    private DoubtedRows(Position position, Predicate<Doubt> settles) {
        this.position = position;
        doubtable = position.uncheckedRows();
        lies = position.lies();
        this.settles = settles;
    }

    /**
     * Passes doubts to {@code settles}, which returns true if a doubt need not be divided further. When the walk ends,
     * every code that the position allows fits the trusted rows of some doubt that was settled or is narrowest.
     */
    static void walk(Position position, Predicate<Doubt> settles) {
        int blocks = Math.max(1, 2 * Integer.highestOneBit(position.lies()));
        new DoubtedRows(position, settles)
                .choose(
                        IntStream.range(
                                        0,
                                        Math.min(
                                                blocks, position.uncheckedRows().size()))
                                .boxed()
                                .toList(),
                        List.of(),
                        blocks);
    }

    /**
     * Extends the chosen blocks with offered ones in every way, until there is one block for each lie, and asks about
     * each choice. Of the rows that are not checked, block b holds the rows b, b + blocks, b + 2 * blocks, and so on.
     */
    private void choose(List<Integer> offered, List<Integer> chosen, int blocks) {
        if (chosen.size() == Math.min(lies, doubtable.size())) {
            ask(chosen, blocks);
            return;
        }
        for (int at = 0; at < offered.size(); at++) {
            choose(offered.subList(at + 1, offered.size()), MinimalRows.join(chosen, List.of(offered.get(at))), blocks);
        }
    }

    private void ask(List<Integer> chosen, int blocks) {
        BitSet rows = new BitSet();
        IntStream.range(0, doubtable.size())
                .filter(at -> chosen.contains(at % blocks))
                .map(doubtable::get)
                .forEach(rows::set);
        boolean narrowest = rows.cardinality() <= lies;
        if (asked.add(rows)
                && !settles.test(new Doubt(rows, position.checkedAnd(row -> !rows.get(row)), narrowest))
                && !narrowest) {
            choose(
                    chosen.stream()
                            .flatMap(block -> Stream.of(block, block + blocks))
                            .filter(block -> block < doubtable.size())
                            .toList(),
                    List.of(),
                    2 * blocks);
        }
    }
}
