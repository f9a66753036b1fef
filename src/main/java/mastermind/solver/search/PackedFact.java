package mastermind.solver.search;

import mastermind.rules.Rules;

/**
 * This class packs a statement about the secret into an int. The statement is either "slot {@code index} holds this
 * colour" or "this colour occurs more than {@code index} times".
 */
final class PackedFact {
    private static final int COUNT_FLAG = Rules.MAX_PEGS;
    private static final int COLOUR_SHIFT = 5;

    private PackedFact() {}

    static int holds(int slot, int colour) {
        return colour << COLOUR_SHIFT | slot;
    }

    static int exceeds(int colour, int copies) {
        return colour << COLOUR_SHIFT | COUNT_FLAG | copies;
    }

    static boolean isCount(int fact) {
        return (fact & COUNT_FLAG) != 0;
    }

    static int colour(int fact) {
        return fact >> COLOUR_SHIFT;
    }

    static int index(int fact) {
        return fact & (COUNT_FLAG - 1);
    }

    /** Returns a number that is greater than every packed fact of the board, for use as the size of an array. */
    static int limit(Rules rules) {
        return rules.colours() << COLOUR_SHIFT;
    }
}
