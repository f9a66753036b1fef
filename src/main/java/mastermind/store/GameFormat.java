package mastermind.store;

import mastermind.game.SavedGame;
import mastermind.notation.save.CutSave;
import mastermind.notation.save.SaveReader;
import mastermind.notation.save.SaveWriter;
import mastermind.notation.text.BadInput;

/**
 * This format stores a game in progress as an ordinary save. If the end of the file is cut off, the rows that are left
 * are kept. Any other damage could turn it into a different game, so such a file is refused.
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
