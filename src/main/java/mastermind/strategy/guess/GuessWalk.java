package mastermind.strategy.guess;

import java.util.Arrays;
import java.util.List;
import mastermind.rules.Code;
import mastermind.rules.Rules;

/**
 * This class visits, in ascending order, the smallest guess of each group of guesses that are equivalent for some
 * codes. It skips the rest in two ways. The {@link Symmetry} rules out guesses that only rename slots and colours.
 * Also, the colours that no guess has used are interchangeable, and so are the colours that none of the codes holds, so
 * the colours of each such group enter a guess lowest first. In hard mode it visits only guesses that are among the
 * codes.
 */
final class GuessWalk {
    interface Visitor {
        /**
         * Receives each peg but the last, with the number of earlier pegs of its colour. Returning false skips all the
         * guesses that begin in this way.
         */
        default boolean extend(int slot, int colour, int copies) {
            return true;
        }

        /**
         * Receives a whole guess, with the number of earlier pegs of its last colour. Returning false ends the walk.
         */
        boolean finish(int[] guess, int copies);
    }

    private static final int NONE = -1;

    private final Rules rules;
    private final Symmetry symmetry;
    private final int[] colours;

    /** In hard mode these are the codes, in ascending order. Otherwise there are none. */
    private final Code[] allowed;

    /**
     * This array gives, for each colour, the colour that must already be in the guess before it may enter, or
     * {@link #NONE}.
     */
    private final int[] follows;

    GuessWalk(Rules rules, Symmetry symmetry, List<Code> codes) {
        this.rules = rules;
        this.symmetry = symmetry;
        allowed = rules.isHard() ? codes.stream().sorted().toArray(Code[]::new) : new Code[0];
        boolean[] held = new boolean[rules.colours()];
        for (Code code : codes) {
            for (int slot = 0; slot < rules.pegs(); slot++) {
                held[code.colourAt(slot)] = true;
            }
        }
        // Where the first colour cannot start a guess, it is not interchangeable with any other, so it counts as held.
        held[0] |= !rules.leadingZero();
        follows = new int[rules.colours()];
        int[] kept = new int[rules.colours()];
        int count = 0;
        int lastAbsent = NONE;
        int lastUnused = NONE;
        for (int colour = 0; colour < rules.colours(); colour++) {
            if (held[colour]) {
                follows[colour] = symmetry.isUsed(colour) ? NONE : lastUnused;
                lastUnused = symmetry.isUsed(colour) ? lastUnused : colour;
                kept[count++] = colour;
            } else if (lastAbsent == NONE || !rules.guessRepeats()) {
                follows[colour] = lastAbsent;
                lastAbsent = colour;
                kept[count++] = colour;
            }
        }
        colours = Arrays.copyOf(kept, count);
    }

    void visit(Visitor visitor) {
        visit(visitor, new int[rules.pegs()], new int[rules.colours()], 0, 0, allowed.length);
    }

    /**
     * Visits the guesses that begin with the pegs before the slot. The allowed ones lie from {@code from} to {@code
     * to}.
     */
    private boolean visit(Visitor visitor, int[] guess, int[] copies, int slot, int from, int to) {
        int end = from;
        int least = slot == 0 && !rules.leadingZero() ? 1 : symmetry.leastColour(guess, slot);
        for (int colour : colours) {
            int start = end;
            while (end < to && allowed[end].colourAt(slot) == colour) {
                end++;
            }
            if ((to > 0 && start == end)
                    || colour < least
                    || (copies[colour] > 0 ? !rules.guessRepeats() : isWaiting(colour, copies))) {
                continue;
            }
            guess[slot] = colour;
            boolean goOn = true;
            if (slot == guess.length - 1) {
                goOn = !symmetry.isSmallest(guess) || visitor.finish(guess, copies[colour]);
            } else if (visitor.extend(slot, colour, copies[colour])) {
                copies[colour]++;
                goOn = visit(visitor, guess, copies, slot + 1, start, end);
                copies[colour]--;
            }
            if (!goOn) {
                return false;
            }
        }
        return true;
    }

    private boolean isWaiting(int colour, int[] copies) {
        return follows[colour] != NONE && copies[follows[colour]] == 0;
    }

    /** Returns whether the rules allow at most this many guesses while these codes are left. */
    static boolean hasAtMost(long guesses, Rules rules, List<Code> codes) {
        return rules.isHard() ? codes.size() <= guesses : rules.ofGuesses().hasAtMost(guesses);
    }
}
