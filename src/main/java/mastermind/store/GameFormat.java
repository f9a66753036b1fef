package mastermind.store;

import mastermind.game.SavedGame;
import mastermind.notation.save.CutSave;
import mastermind.notation.save.SaveReader;
import mastermind.notation.save.SaveWriter;
import mastermind.notation.text.BadInput;

/**
 * A game in progress is stored as an ordinary save. One whose end is cut off keeps the rows that are left. Any other damage could make it another game, so it is refused.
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
            SavedGame rest = CutSave.read(text).orElseThrow(() -> new BadFile(false));
            onBadEntry.run();
            return rest;
        }
    }
}
