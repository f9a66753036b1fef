package mastermind.window.board;

import java.util.List;
import java.util.OptionalInt;
import mastermind.window.parts.Face;
import mastermind.window.parts.Palette;

/**
 * This record holds the rows of the board as they are drawn.
 * @param marked whether a score is a mark under each peg
 * @param limit how many rows the game allows
 * @param secret the pegs above the rows, which are hidden until the player may see them
 */
public record BoardState(
        Palette palette,
        boolean marked,
        List<RowState> rows,
        OptionalInt limit,
        List<Face> secret,
        String caption,
        boolean won) {
    public int pegs() {
        return secret.size();
    }
}
