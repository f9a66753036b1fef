package mastermind.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mastermind.game.Alphabets;
import mastermind.notation.text.RowText;
import mastermind.rules.Position;
import mastermind.testing.Run;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** These tests give the commands a list of possible codes. */
class ListTest {
    private static Run run(String text, String... command) {
        return Run.of(text.replace(" / ", "\n"), command);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "feedback: black / known: one of SPIES JOINS TIRES / known: one of TRICK TRIED SKIES / TIRES | 2; S K I E S / S P I E S / T R I E D",
                "known: ONE OF spies, Joins,tires / known: no J; S P I E S / T I R E S",
                "known: one of 1234 1256 9000 / 1234 2 0; 1 2 5 6",
                "known: one of red blue, blue green, red red / red blue 1 0; red red",
                "colours: 12 / known: one of 10 11, 12 1, 12 1; 10 11 / 12 1"
            })
    void theCodesGiveTheBoard(String text, String codes) {
        assertThat(run(text, "list").out()).isEqualToIgnoringNewLines(codes.replace(" / ", ""));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "known: one of SPIES JOIN; but \"JOIN\" has 4",
                "pegs: 4 / known: one of SPIES; cannot be the secret",
                "repeats: no / known: one of TIRES SPIES; cannot be the secret",
                "known: one of SPIES TIRES / known: no S; line 2: This fact rules out every code"
            })
    void aBadListIsRefusedWithItsCause(String text, String cause) {
        assertThat(run(text, "solve").err()).contains(cause);
    }

    @Test
    void tenThousandCodesAreTheMost() {
        String codes = IntStream.range(10_000, 20_000)
                .mapToObj(code -> "known: one of " + code + " / ")
                .collect(Collectors.joining());

        assertThat(run(codes, "count").out()).isEqualTo("10000\n");
        assertThat(run(codes + "known: one of 20000", "count").err()).contains("at most 10,000 codes");
    }

    @Test
    void theListIsNeverTakenForALie() {
        String text = "known: one of ABC ABD / XYZ 3 0";

        assertThat(run(text, "solve").out()).isEqualTo("You are cheating!\n");
        assertThat(run(text, "solve", "--lies", "1").out()).isEqualTo("A B C\n");
    }

    @Test
    void aListIsWrittenAsItIsRead() {
        for (String text : List.of(
                "colours: 12 / known: one of 10 11, 10 11",
                "colours: 12 / pegs: 1 / known: one of 10 11",
                "known: one of AB CD")) {
            Position position = Texts.position(text);

            assertThat(Texts.position(RowText.write(
                            position, Alphabets.fromOne(position.rules().colours()))))
                    .isEqualTo(position);
        }
    }
}
