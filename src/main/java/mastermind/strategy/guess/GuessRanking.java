package mastermind.strategy.guess;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Set;

/**
 * This class looks one guess ahead from a set of codes. For each guess it works out a <em>floor</em>: a lower bound on
 * the total number of guesses, over all the codes, of any play that starts with that guess. {@link OptimalSearch} tries
 * guesses in the order of their floors, and stops at the first floor that cannot beat its best total.
 */
final class GuessRanking {
    record Option(int guess, int floor, boolean canWin) {}

    /** An option is packed into one int for sorting, with the number of its guess in this many low bits. */
    private static final int GUESS_BITS = 13;

    private static final int SCORINGS_PER_STEP = 1000;

    final int[] set;
    final Symmetry symmetry;

    private final FeedbackTable table;
    /**
     * These are the table's rows for this set's codes alone, which stay in the processor's cache while the guesses are
     * tried.
     */
    private final byte[][] rows;

    private final int[] sizes;
    private PartFloors floors;
    private long scorings;

    /**
     * These arrays hold the guesses worth trying for this set, and the {@link PartCounter}'s count for each. They are
     * empty until {@link #countParts} has run.
     */
    private int[] guesses = new int[0];

    private byte[] parts = new byte[0];

    /**
     * This array gives, for each count of the {@link PartCounter}, a floor that does not depend on the sizes of the
     * parts.
     */
    private int[] quickFloors = new int[0];

    /**
     * Creates the ranking for a set of codes.
     *
     * @param mostParts an upper bound on the losing parts that a guess can make, which may come from any set that
     *     contains this one
     */
    GuessRanking(FeedbackTable table, int[] set, Symmetry symmetry, int mostParts) {
        this.table = table;
        this.set = set;
        this.symmetry = symmetry;
        rows = new byte[set.length][];
        Arrays.setAll(rows, at -> table.feedbacks[set[at]]);
        sizes = new int[table.feedbackCount];
        floors = new PartFloors(set.length, mostParts);
    }

    /** Returns the work that has been done since the last call, in the steps of a budget. */
    int takeSteps() {
        int steps = (int) (scorings / SCORINGS_PER_STEP);
        scorings %= SCORINGS_PER_STEP;
        return steps;
    }

    PartFloors floors() {
        return floors;
    }

    int leastFloor() {
        int least = Integer.MAX_VALUE;
        for (int at = 0; at < set.length && least >= 2 * set.length; at++) {
            least = Math.min(least, floorBySizes(set[at], least));
        }
        // A guess that cannot win needs two guesses for every code, at best.
        if (least > 2 * set.length) {
            countParts();
            for (int at = 0; at < guesses.length && least > 2 * set.length; at++) {
                least = Math.min(least, floorOf(at, least));
            }
        }
        return least;
    }

    /**
     * Returns the guesses whose floor is below the limit, with the lowest floor first. Of guesses that split the set in
     * the same way, only the first is returned.
     */
    Iterator<Option> options(int limit) {
        countParts();
        int[] ranked = new int[guesses.length];
        int count = 0;
        for (int at = 0; at < guesses.length; at++) {
            int floor = splits(parts[at]) ? floorOf(at, limit) : limit;
            if (floor < limit) {
                ranked[count++] = (2 * floor + 1 - PartCounter.wins(parts[at])) << GUESS_BITS | guesses[at];
            }
        }
        Arrays.sort(ranked, 0, count);
        // Most searches end after a few options, so the splits are compared lazily, as the options are taken.
        Set<ByteBuffer> splits = new HashSet<>();
        return Arrays.stream(ranked, 0, count)
                .mapToObj(GuessRanking::option)
                .filter(option -> splits.add(splitBy(option.guess())))
                .iterator();
    }

    private static Option option(int ranked) {
        int rank = ranked >> GUESS_BITS;
        return new Option(ranked & ((1 << GUESS_BITS) - 1), rank / 2, rank % 2 == 0);
    }

    private static boolean splits(int parts) {
        return PartCounter.wins(parts) > 0 || PartCounter.losing(parts) > 1;
    }

    /**
     * Counts the parts that each guess makes, unless that has been done. The count is quick, and knowing the most parts
     * that any guess makes raises every floor.
     */
    private void countParts() {
        if (guesses.length > 0) {
            return;
        }
        guesses = table.distinctGuesses(set, symmetry);
        parts = table.partCounter.count(set, guesses);
        scorings += 3L * guesses.length + (long) set.length * table.codes.size() / 16;
        int most = 0;
        for (byte count : parts) {
            most = Math.max(most, PartCounter.losing(count));
        }
        floors = new PartFloors(set.length, most);
        quickFloors = new int[2 * most + 2];
        Arrays.setAll(
                quickFloors,
                count -> set.length
                        + floors.ofEvenSplit(set.length - PartCounter.wins(count), PartCounter.losing(count)));
    }

    /**
     * Returns the floor of the guess at this index of {@link #guesses}. If the floor reaches the limit, the result may
     * be any figure that is at least the limit.
     */
    private int floorOf(int at, int limit) {
        int quick = quickFloors[parts[at]];
        boolean even = floors.ignoresSizes(set.length, PartCounter.losing(parts[at]));
        return quick >= limit || even ? quick : floorBySizes(guesses[at], limit);
    }

    private int floorBySizes(int guess, int limit) {
        Arrays.fill(sizes, 0);
        scorings += set.length + sizes.length;
        int[] steps = floors.steps;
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

    /**
     * Returns a key that is equal for guesses which group the codes in the same way, whichever feedback each group
     * gets.
     */
    private ByteBuffer splitBy(int guess) {
        scorings += 4L * set.length + Shortlist.OVERHEAD;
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
}
