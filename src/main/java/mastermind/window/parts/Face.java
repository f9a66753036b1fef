package mastermind.window.parts;

import mastermind.game.Draft;
import mastermind.game.PegLook;
import mastermind.wording.Words;

/**
 * A face says how one peg looks and how it is spoken of.
 *
 * @param label the text of at most three characters that is written on the peg, and that types it
 * @param paint red, green and blue in a byte each, unless the peg {@link #isHole}
 */
public record Face(int colour, String label, String name, int paint) {
    public static final Face EMPTY = new Face(Draft.EMPTY, "", "peg.empty", PegLook.HOLE);
    public static final Face HIDDEN = new Face(Draft.EMPTY, "?", "peg.hidden", PegLook.HOLE);

    /** Returns whether the label is a number, and not the start of a name. */
    public boolean isNumbered() {
        return label.matches("\\d+");
    }

    /** Returns the name. An empty or hidden face holds a key of the bundle, so that it follows a change of language. */
    @Override
    public String name() {
        return isPeg() ? name : Words.text(name);
    }

    public boolean isPeg() {
        return colour != Draft.EMPTY;
    }

    /** Returns whether the peg has no paint, as where an empty hole is played as a peg. */
    public boolean isHole() {
        return paint == PegLook.HOLE;
    }
}
