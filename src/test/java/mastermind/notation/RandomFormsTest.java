package mastermind.notation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.game.Game;
import mastermind.game.PegSet;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.KeysText;
import mastermind.notation.text.ReadOptions;
import mastermind.rules.Clue;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.rules.Score;
import mastermind.testing.RandomPositions;
import mastermind.wording.InputWords;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Random games, written in random forms. */
@Tag("slow")
class RandomFormsTest {
    private static final List<List<String>> ALPHABETS = Stream.of(
                    "1 2 3 4 5 6",
                    "0 1 2 3 4 5 6 7 8 9",
                    "A B C D E F",
                    "R G B Y O P W K",
                    "red green blue yellow white black",
                    "🔴 🟢 🔵 🟡 ⚪ ⚫")
            .map(symbols -> List.of(symbols.split(" ")))
            .toList();
    private static final List<String> LABELS =
            List.of("", "", "", "%d. ", "%d) ", "%d ", "%d   ", "#%d ", "Guess %d: ", "- Guess: ", "Try %d - ", "| ");
    private static final List<String> DIVIDERS =
            List.of(" ", "   ", " | ", " -> ", ": ", " - ", "\t", " - Result: ", " gives ", "\n");
    private static final List<Function<Score, String>> FEEDBACKS = Stream.concat(
                    Stream.of(
                                    "%d %d",
                                    "%d/%d",
                                    "(%d, %d)",
                                    "%d-%d",
                                    "%d black %d white",
                                    "%2$d white, %1$d black",
                                    "%d red, %d white",
                                    "%db%dw",
                                    "%dA%dB",
                                    "%dS %dB",
                                    "%d hit %d blow",
                                    "bulls: %d, cows: %d",
                                    "+%d -%d",
                                    "%3$d numbers are correct, %1$d well placed")
                            .<Function<Score, String>>map(form -> score ->
                                    String.format(Locale.ROOT, form, score.black(), score.white(), score.total())),
                    Stream.of("BW.", "●○·", "XO-", "RW_", "+-.")
                            .map(marks -> score -> marks.substring(0, 1).repeat(score.black())
                                    + marks.substring(1, 2).repeat(score.white())
                                    + (score.total() == 0 ? marks.substring(2).repeat(4) : "")))
            .toList();

    private record Form(String label, String between, String divider, Function<Score, String> feedback) {
        static Form random(List<String> alphabet, Random random) {
            return new Form(
                    pick(LABELS, random),
                    pick(alphabet.get(0).equals("red") ? List.of(" ", ", ") : List.of("", "", " ", ",", ", "), random),
                    pick(DIVIDERS, random),
                    pick(FEEDBACKS, random));
        }

        /**
         * With one part changed. A dash cannot be white in one row and a hole in the next, or a divider, so signs stay
         * as they are.
         */
        Form varied(List<String> alphabet, Random random) {
            Form other = random(alphabet, random);
            int part = random.nextInt(4);
            return new Form(
                    part == 0 ? other.label : label,
                    part == 1 ? other.between : between,
                    part == 2 && !hasSigns() ? other.divider : divider,
                    part == 3 && !hasSigns() && !other.hasSigns() ? other.feedback : feedback);
        }

        private boolean hasSigns() {
            return feedback.apply(new Score(0, 1)).equals("-");
        }

        String write(int row, Clue clue, List<String> alphabet) {
            return String.format(Locale.ROOT, label, row + 1)
                    + clue.guess().colours().mapToObj(alphabet::get).collect(Collectors.joining(between))
                    + divider
                    + feedback.apply(
                            new Score(clue.feedback().black(), clue.feedback().white()));
        }
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static List<String> rows(Position position, PegSet symbols) {
        return position.rows().stream()
                .map(clue -> symbols.of(clue.guess()) + " | " + KeysText.write(clue.feedback()))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"false, 0.95", "true, 0.4"})
    void aGameIsReadAsWrittenOrRefusedAndNeverAsAnother(boolean mixed, double leastShareRead) throws IOException {
        int games = 1500;
        int read = 0;
        List<String> misread = new ArrayList<>();
        for (long seed = 0; seed < games; seed++) {
            Random random = RandomPositions.random(seed);
            List<String> alphabet = pick(ALPHABETS, random);
            Position position = RandomPositions.honest(
                    new Rules(3 + random.nextInt(3), alphabet.size()), 4 + random.nextInt(4), random);
            Form form = Form.random(alphabet, random);
            String text = (random.nextInt(3) == 0 ? "colours: " + String.join(" ", alphabet) + "\n" : "")
                    + (random.nextInt(10) == 0 ? position.size() + "\n" : "")
                    + IntStream.range(0, position.size())
                            .mapToObj(row -> (mixed && random.nextInt(3) == 0 ? form.varied(alphabet, random) : form)
                                    .write(row, position.row(row), alphabet))
                            .collect(Collectors.joining("\n"));
            try {
                GameReader reader = GameReader.open(text, ReadOptions.NOTHING);
                Game game = reader.next().orElseThrow().game();
                assertThat(reader.next()).isEmpty();
                read++;
                if (!rows(game.position(), game.pegSet()).equals(rows(position, new PegSet(alphabet)))) {
                    misread.add(text + " => " + rows(game.position(), game.pegSet()));
                }
            } catch (BadInput refused) {
                assertThat(InputWords.error(refused)).startsWith("line ");
            }
        }

        assertThat(misread).isEmpty();
        assertThat(read / (double) games).isGreaterThan(leastShareRead);
    }
}
