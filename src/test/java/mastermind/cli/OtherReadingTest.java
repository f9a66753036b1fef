package mastermind.cli;

import static mastermind.testing.Run.solve;
import static org.assertj.core.api.Assertions.assertThat;

import mastermind.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Texts that no code fits as they are first read. Lines are divided by " / ". */
class OtherReadingTest {

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "1234 0A0B / 1256 0A0B; 0 0 0 0; The digits are 0 to 9",
                "5523 oxxx / 3233 ox / 3552 oooo; 3 5 5 2; O marks the right place",
                "1111 1/4 / 1222 3/4 / 2211 1/4; 1 2 2 3; Only the right places",
                "# Only the right places are counted / 1122 1 in place / 2211 1 in place / 1111 2 in place; 1 3 1 3; Only the right places"
            })
    void aReadingThatTheTextShowsIsTakenWithANote(String text, String code, String note) {
        assertThat(solve(text).out()).isEqualToIgnoringNewLines(code);
        assertThat(solve(text).err()).contains(note);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "1111 o / 2222 oo; X marks the right place; O marks",
                "1234 0 0 / 5678 0 1; There are 8 colours; There are 9 colours",
                "1234 0 0 / 5566 0 1; Then no code fits; Add the line \"colours: 7\"",
                "ABCD 0 0 / EEFF 0 1; There are 6 colours; There are 7 colours",
                "1122 1 0 / 1344 4 0 / 1122 0 0 / 3456 1 1; All the rows are one game; Another game starts",
                "1122 1 in place / 2211 1 in place / 1111 2 in place; Each row tells both counts; Only the right places",
                "1111 1/4 / 2222 1/4; Only the right places; Only the right colours",
                "Essai | Mal | Bien / 1111 | 0 | 1; pegs in place come first; misplaced pegs come first",
                "Essai Total Bien / 1111 2 2 / 1234 2 0; pegs in place come first; The total comes first",
                "1122 1 0 / 1344 4 0 / Second game / 1122 0 0 / 3456 1 1; All the rows are one game; Another game starts"
            })
    void aTextThatLeavesItOpenIsRefusedWithBothReadings(String text, String first, String other) {
        assertThat(solve(text).status()).isEqualTo(2);
        assertThat(solve(text).err()).hasLineCount(1).contains(first, other);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "My first game / 1111 0 1; were swapped",
                "X = right place / 1111 o / 2222 oo; were swapped",
                "colours: 1-8 / 1234 0A0B / 5678 0A1B; were swapped",
                "feedback: whole / 1122 1 in place / 2211 1 in place / 1111 2 in place; assuming",
                "1111 1 in place / 1111 2 in place; assuming",
                "Hint 1: / 1111 1 0 / Hint 2: / 1111 2 0; skipped"
            })
    void plainRowsStatedRulesAndWhatNoReadingSavesKeepTheirVerdict(String text, String note) {
        assertThat(solve(text).out()).isEqualToIgnoringNewLines("You are cheating!");
        assertThat(solve(text).err()).contains(note);
    }

    @Test
    void aCountOutOfThePegsIsReadUnderTheHeaderThatTheErrorAsksFor() {
        assertThat(solve("feedback: total / 1111 1/4 / 2222 1/4").out()).isEqualToIgnoringNewLines("1 2 3 3");
    }

    @Test
    void theEndOfALongAnswerIsShownBesideTheOutput() {
        Run run = Run.of("2\n1 2 0\n1 1 0\n", "list");

        assertThat(run.out().lines()).containsExactly("1", "2", "1");
        assertThat(run.err().lines()).containsExactly("--- Position 2 ---");
    }
}
