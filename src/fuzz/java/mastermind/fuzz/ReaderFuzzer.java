package mastermind.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mastermind.game.SavedGame;
import mastermind.notation.GameReader;
import mastermind.notation.save.SaveWriter;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.ReadOptions;
import mastermind.wording.InputWords;

/** Any bytes give games that save and read back whole, or an error in words. Anything else is a finding. */
public final class ReaderFuzzer {
    private ReaderFuzzer() {}

    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        List<SavedGame> games = new ArrayList<>();
        try {
            GameReader reader = GameReader.open(new ByteArrayInputStream(bytes), ReadOptions.NOTHING);
            reader.takeNotes().forEach(InputWords::note);
            for (Optional<SavedGame> next = reader.next(); next.isPresent(); next = reader.next()) {
                games.add(next.get());
            }
        } catch (BadInput bad) {
            assertThat(InputWords.error(bad)).hasLineCount(1);
        }
        for (SavedGame saved : games) {
            String text = SaveWriter.write(saved);
            try {
                assertThat(GameReader.read(text, ReadOptions.NOTHING)).isEqualTo(saved);
            } catch (BadInput bad) {
                throw new AssertionError(InputWords.error(bad) + "\n" + text, bad);
            }
        }
    }
}
