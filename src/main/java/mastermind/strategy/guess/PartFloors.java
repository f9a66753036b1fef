package mastermind.strategy.guess;

/**
 * The least total of guesses for a part of each size. If no guess has more than k losing feedbacks, at most one code is
 * won at once, k next, k² after that, and so on.
 */
final class PartFloors {
    final int mostParts;

    /** What one more code adds to the floor of a part that has this many. */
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

    /** No split of the codes into this many parts does better than an even one. */
    int ofEvenSplit(int codes, int parts) {
        if (parts == 0) {
            return 0;
        }
        int size = codes / parts;
        int larger = codes % parts;
        return parts * of(size) + (larger == 0 ? 0 : larger * steps[size]);
    }

    /** Whether every split of the codes into this many parts has the floor of an even one. */
    boolean ignoresSizes(int codes, int parts) {
        return codes - parts <= mostParts;
    }
}
