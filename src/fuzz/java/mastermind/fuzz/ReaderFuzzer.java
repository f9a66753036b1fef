package mastermind.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mastermind.assumptions.Assumptions;
import mastermind.game.SavedGame;
import mastermind.notation.GameReader;
import mastermind.notation.paste.GameRead;
import mastermind.notation.save.SaveWriter;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.ReadOptions;
import mastermind.solver.search.Budget;
import mastermind.wording.InputWords;

/** Any bytes give games that save and read back whole, or an error in words. Anything else is a finding. */
public final class ReaderFuzzer {
    private static final int MOST_STEPS = 2000;

    private ReaderFuzzer() {}

    /** Loading and instrumenting the readers takes seconds, which must not count against the first input's time. */
    public static void fuzzerInitialize() throws IOException {
        fuzzerTestOneInput("A game\nGuess,Black,White\n1122,1,0\n".getBytes(StandardCharsets.UTF_8));
        fuzzerTestOneInput("1. red red blue blue: one well placed\n".getBytes(StandardCharsets.UTF_8));
    }

    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        List<SavedGame> games = new ArrayList<>();
        try {
            GameReader reader = GameReader.open(new ByteArrayInputStream(bytes), ReadOptions.NOTHING);
            for (Optional<GameRead> next = reader.nextRead(); next.isPresent(); next = reader.nextRead()) {
                GameRead read = next.get();
                Budget budget = Budget.unlimited().atMost(MOST_STEPS);
                Optional<Assumptions> made = budget.attempt(() -> Assumptions.check(read, budget));
                if (made.isPresent()) {
                    InputWords.notes(made.get());
                    made.get().game();
                    games.add(made.get().read().saved());
                }
            }
        } catch (BadInput bad) {
            assertThat(Stream.concat(InputWords.errors(bad).stream(), InputWords.headersToComplete(bad).stream()))
                    .allSatisfy(error -> assertThat(error).hasLineCount(1));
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
