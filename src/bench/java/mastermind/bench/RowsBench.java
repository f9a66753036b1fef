package mastermind.bench;

import java.util.Random;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.testing.RandomPositions;

/** How the time grows from 100 rows to 1,000. */
final class RowsBench {
    private static final int POSITIONS = 400;

    private RowsBench() {}

    public static void main(String[] arguments) {
        measure(500);
        measure(100);
        double first = measure(100).total();
        System.out.printf("Heap: %d MB%n", Runtime.getRuntime().maxMemory() >> 20);
        for (int rows : new int[] {100, 200, 500, 1000}) {
            Timings timings = measure(rows);
            System.out.printf("%d rows: %s ms, %.1f times the total at 100%n", rows, timings, timings.total() / first);
        }
    }

    private static Timings measure(int rows) {
        Random random = new Random(rows);
        Timings timings = new Timings();
        for (int count = 0; count < POSITIONS; count++) {
            Position position = RandomPositions.honest(new Rules(10, 100), rows, random);
            timings.time(() -> SolverBench.ours(position));
        }
        return timings;
    }
}
