package mastermind.strategy.guess;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * One step ahead from a set of codes: for each guess, a floor under the total of guesses that it can lead to. If no
 * guess has more than k losing feedbacks, at most one code is won at once, k next, k² after that, and so on.
 */
final class Outlook {
    record Option(int guess, int floor, boolean canWin) {}

    /** For a set this small, counting the feedbacks of every guess raises no floor by enough to pay. */
    private static final int SMALL_SET = 16;

    private static final Comparator<Option> MOST_HOPEFUL =
            Comparator.comparingInt(option -> 2 * option.floor() + (option.canWin() ? 0 : 1));

    final int[] set;
    final Symmetry symmetry;

    private final FeedbackTable table;
    /** The table's rows for these codes alone, which stay in the cache while the guesses go by. */
    private final byte[][] rows;

    private final int[] sizes;
    /** What one more code adds to the floor of a part that has this many. */
    private final int[] steps;

    private int mostParts;

    /** {@code mostParts} may come from any set that contains this one. */
    Outlook(FeedbackTable table, int[] set, Symmetry symmetry, int mostParts) {
        this.table = table;
        this.set = set;
        this.symmetry = symmetry;
        rows = new byte[set.length][];
        Arrays.setAll(rows, at -> table.feedbacks[set[at]]);
        sizes = new int[table.feedbackCount];
        steps = new int[set.length];
        assumeParts(mostParts);
    }

    int mostParts() {
        return mostParts;
    }

    /** The floor for a part of this size. */
    int floor(int size) {
        int floor = 0;
        for (int code = 0; code < size; code++) {
            floor += steps[code];
        }
        return floor;
    }

    int leastFloor() {
        int least = Integer.MAX_VALUE;
        for (int at = 0; at < set.length && least >= 2 * set.length; at++) {
            least = Math.min(least, floorOf(set[at], least));
        }
        // A guess that cannot win needs two guesses for every code, at best.
        if (least > 2 * set.length) {
            int[] guesses = guesses();
            for (int at = 0; at < guesses.length && least > 2 * set.length; at++) {
                least = Math.min(least, floorOf(guesses[at], least));
            }
        }
        return least;
    }

    /** The guesses whose floor is below the limit, the most hopeful first. Each splits the set in a way of its own. */
    List<Option> options(int limit) {
        int[] guesses = guesses();
        if (set.length > SMALL_SET) {
            assumeParts(Arrays.stream(guesses).map(this::losingParts).max().orElseThrow());
        }
        List<Option> options = new ArrayList<>();
        Set<ByteBuffer> splits = new HashSet<>();
        for (int guess : guesses) {
            int floor = floorOf(guess, limit);
            boolean canWin = sizes[FeedbackTable.WIN] > 0;
            if (floor < limit && (canWin || sizes[rows[0][guess]] < set.length) && splits.add(splitBy(guess))) {
                options.add(new Option(guess, floor, canWin));
            }
        }
        options.sort(MOST_HOPEFUL);
        return options;
    }

    private int[] guesses() {
        return table.distinctGuesses(set, symmetry);
    }

    /** The floor, or the limit as soon as it is clear that the floor reaches it. */
    private int floorOf(int guess, int limit) {
        Arrays.fill(sizes, 0);
        // Every code takes this guess and at least one more, unless it wins; the loop adds what goes beyond that.
        int floor = 2 * set.length - 1;
        for (byte[] feedbacks : rows) {
            floor += steps[sizes[feedbacks[guess]]++] - 1;
            if (floor >= limit) {
                return limit;
            }
        }
        return floor + 1 - sizes[FeedbackTable.WIN];
    }

    private int losingParts(int guess) {
        floorOf(guess, Integer.MAX_VALUE);
        int parts = 0;
        for (int feedback = FeedbackTable.WIN + 1; feedback < sizes.length; feedback++) {
            parts += Integer.signum(sizes[feedback]);
        }
        return parts;
    }

    /** Which codes fall together, whatever their feedbacks are called. */
    private ByteBuffer splitBy(int guess) {
        byte[] names = new byte[sizes.length];
        byte[] split = new byte[set.length];
        byte named = 0;
        for (int at = 0; at < set.length; at++) {
            int feedback = rows[at][guess];
            if (names[feedback] == 0 && feedback != FeedbackTable.WIN) {
                names[feedback] = ++named;
            }
            split[at] = names[feedback];
        }
        return ByteBuffer.wrap(split);
    }

    private void assumeParts(int parts) {
        mostParts = Math.max(1, parts);
        int guesses = 1;
        long width = 1;
        long room = width;
        for (int size = 0; size < steps.length; size++) {
            if (room-- == 0) {
                guesses++;
                width *= mostParts;
                room = width - 1;
            }
            steps[size] = guesses;
        }
    }
}
