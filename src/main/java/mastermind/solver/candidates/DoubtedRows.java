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
 * Walks the ways to leave out the wrong rows. The rows are dealt into blocks, and k wrong rows lie within some k blocks.
 * A question is put to the rows outside those blocks, and only if that does not settle it are the blocks halved. So a
 * hundred rows with one lie usually take two searches, and not a hundred.
 */
final class DoubtedRows {
    /** Some rows in doubt, and the others. It is {@code narrowest} if no more rows are in doubt than may be wrong. */
    record Doubt(BitSet rows, Position trusted, boolean narrowest) {}

    private final Position position;
    private final int lies;
    private final Predicate<Doubt> settles;
    private final Set<BitSet> asked = new HashSet<>();

    private DoubtedRows(Position position, Predicate<Doubt> settles) {
        this.position = position;
        lies = position.lies();
        this.settles = settles;
    }

    /** Every code with at most so many wrong rows fits the trusted rows of a doubt that was settled or is narrowest. */
    static void walk(Position position, Predicate<Doubt> settles) {
        int blocks = Math.max(1, 2 * Integer.highestOneBit(position.lies()));
        new DoubtedRows(position, settles)
                .choose(
                        IntStream.range(0, Math.min(blocks, position.size()))
                                .boxed()
                                .toList(),
                        List.of(),
                        blocks);
    }

    /** Completes the chosen blocks from the offered ones, in every way. Block b has the rows b, b + blocks, and so on. */
    private void choose(List<Integer> offered, List<Integer> chosen, int blocks) {
        if (chosen.size() == Math.min(lies, position.size())) {
            ask(chosen, blocks);
            return;
        }
        for (int at = 0; at < offered.size(); at++) {
            choose(offered.subList(at + 1, offered.size()), MinimalRows.join(chosen, List.of(offered.get(at))), blocks);
        }
    }

    private void ask(List<Integer> chosen, int blocks) {
        BitSet rows = new BitSet();
        IntStream.range(0, position.size())
                .filter(row -> chosen.contains(row % blocks))
                .forEach(rows::set);
        boolean narrowest = rows.cardinality() <= lies;
        if (asked.add(rows) && !settles.test(new Doubt(rows, trusted(rows), narrowest)) && !narrowest) {
            choose(
                    chosen.stream()
                            .flatMap(block -> Stream.of(block, block + blocks))
                            .filter(block -> block < position.size())
                            .toList(),
                    List.of(),
                    2 * blocks);
        }
    }

    private Position trusted(BitSet doubted) {
        return position.withLies(0)
                .only(IntStream.range(0, position.size())
                        .filter(row -> !doubted.get(row))
                        .boxed()
                        .toList());
    }
}
