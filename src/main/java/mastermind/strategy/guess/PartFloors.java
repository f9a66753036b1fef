package mastermind.strategy.guess;

/**
 * This class gives a lower bound, or floor, on the total number of guesses for a part of each size. If no guess has
 * more than k losing feedbacks, then at most one code is won by the first guess, k by the second, k² by the third, and
 * so on.
 */
final class PartFloors {
    final int mostParts;

    /** Entry n is what one more code adds to the floor of a part that has n codes. */
    final int[] steps;

    PartFloors(int codes, int mostLosingParts) {
        mostParts = Math.max(1, mostLosingParts);
        steps = new int[codes];
        int guesses = 1;
        long width = 1;
        long room = width;
        for (int size = 0; size < codes; size++) {
            if (room-- == 0) {
                guesses++;
                width *= mostParts;
                room = width - 1;
            }
            steps[size] = guesses;
        }
    }

    int of(int size) {
        int floor = 0;
        for (int code = 0; code < size; code++) {
            floor += steps[code];
        }
        return floor;
    }

    /**
     * Returns the floor for codes that are split evenly into this many parts. No other split into as many parts has a
     * lower floor.
     */
    int ofEvenSplit(int codes, int parts) {
        if (parts == 0) {
            return 0;
        }
        int size = codes / parts;
        int larger = codes % parts;
        return parts * of(size) + (larger == 0 ? 0 : larger * steps[size]);
    }

    /** Returns whether every split of the codes into this many parts has the same floor as an even one. */
    boolean ignoresSizes(int codes, int parts) {
        return codes - parts <= mostParts;
    }
}
