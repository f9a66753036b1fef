package mastermind.store;

import mastermind.game.SavedGame;
import mastermind.notation.BadInput;
import mastermind.notation.GameReader;
import mastermind.notation.GameWriter;
import mastermind.notation.Stated;
import mastermind.notation.typed.SaveReader;

/** A game in progress is stored as an ordinary save. */
final class GameFormat implements FileFormat<SavedGame> {
    @Override
    public String write(SavedGame game) {
        return GameWriter.save(game);
    }

    @Override
    public SavedGame read(String text) throws Unreadable {
        FileFormat.body(text, SaveReader.VERSION_HEADER, SaveReader.VERSION);
        try {
            return GameReader.read(text, Stated.NOTHING);
        } catch (BadInput bad) {
            throw new Unreadable(false);
        }
    }
}
