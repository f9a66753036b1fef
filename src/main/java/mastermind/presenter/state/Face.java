package mastermind.presenter.state;

import java.util.Optional;
import mastermind.game.Draft;
import mastermind.wording.Words;

/**
 * How one peg looks and is spoken of.
 *
 * @param paintName the colour that the player's own symbol names, if it names one
 */
public record Face(int colour, String label, String name, Optional<String> paintName) {
    public static final Face EMPTY = new Face(Draft.EMPTY, "", Words.text("peg.empty"), Optional.empty());
    public static final Face HIDDEN = new Face(Draft.EMPTY, "?", Words.text("peg.hidden"), Optional.empty());

    public boolean isPeg() {
        return colour != Draft.EMPTY;
    }
}
