package mastermind.store;

import mastermind.game.SavedGame;
import mastermind.notation.save.SaveReader;
import mastermind.notation.save.SaveWriter;
import mastermind.notation.text.BadInput;

/**
 * A game in progress is stored as an ordinary save. Without one of its lines it would be another game, so it is read
 * whole or not at all.
 */
final class GameFormat implements FileFormat<SavedGame> {
    @Override
    public String write(SavedGame game) {
        return SaveWriter.write(game);
    }

    @Override
    public SavedGame read(String text, Runnable onBadEntry) throws BadFile {
        FileFormat.body(text, SaveReader.VERSION_HEADER, SaveReader.VERSION);
        try {
            return SaveReader.read(text);
        } catch (BadInput bad) {
            throw new BadFile(false);
        }
    }
}
