package mastermind.store;

import mastermind.game.SavedGame;
import mastermind.notation.GameReader;
import mastermind.notation.GameWriter;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.ReadOptions;
import mastermind.notation.typed.SaveReader;

/** A game in progress is stored as an ordinary save. Without one of its lines it would be another game, so it is read whole or not at all. */
final class GameFormat implements FileFormat<SavedGame> {
    @Override
    public String write(SavedGame game) {
        return GameWriter.save(game);
    }

    @Override
    public SavedGame read(String text, Runnable onBadEntry) throws BadFile {
        FileFormat.body(text, SaveReader.VERSION_HEADER, SaveReader.VERSION);
        try {
            return GameReader.read(text, ReadOptions.NOTHING);
        } catch (BadInput bad) {
            throw new BadFile(false);
        }
    }
}
