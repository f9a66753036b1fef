package mastermind.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.util.List;
import mastermind.assumptions.Assumptions;
import mastermind.notation.paste.GameRead;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.Note;
import mastermind.notation.text.ReadOptions;
import mastermind.rules.Clue;
import mastermind.rules.Feedback;
import mastermind.solver.search.Budget;
import mastermind.testing.Run;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The forms in which people post games, and those that must be refused. Lines are divided by " / ". */
class PostedGameTest {
    private static final String TWO_ROWS = "1122 1 2 / 1344 0 1";

    private static GameRead open(String text) throws IOException, BadInput {
        return GameReader.open(text.replace(" / ", "\n"), ReadOptions.NOTHING)
                .nextRead()
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1122 - Three numbers are correct, one well placed / 1344 - One number is correct but wrongly placed",
                "Crack the code! / 1 1 2 2: 3 digits are right but only one is in the right place / 1 3 4 4: One digit is right, but in the wrong position. / Can you open the lock?",
                "1122 Three are correct: one well placed and two misplaced / 1344 One correct but not in the right place",
                "Guess Total Placed / 1122 3 1 / 1344 1 0",
                "Guess (cows, bulls) / 1122 (2, 1) / 1344 (1, 0)",
                "Guess, white, black / 1122 (2, 1) / 1344 (1, 0)",
                "# guess white black / 1122 2 1 / 1344 1 0",
                "Guess | Correct digits | Well placed / 1122 | 3 | 1 / 1344 | 1 | 0",
                "Guess  Wrong place  Right place / 1122 2 1 / 1344 1 0",
                "Guess,Total,White / 1122,3,2 / 1344,1,1",
                "Guess | Score (W/B) / 1122 | 2/1 / 1344 | 1/0",
                "Guess S B / 1122 1 2 / 1344 0 1",
                "1 1122 1 2 / 2 1344 0 1",
                "1  1 1 2 2  1 2 / 2  1 3 4 4  0 1",
                "pegs: 4 / 1 1 1 2 2 1 2 / 2 1 3 4 4 0 1",
                "No. Guess B W / 1 1 1 2 2 1 2 / 2 1 3 4 4 0 1",
                "Guess 1 1 1 2 2 1 2 / Guess 2 1 3 4 4 0 1",
                "#1 1122 1 2 / #2 1344 0 1",
                "#1 1 1 2 2 / 1 black, 2 white / #2 1 3 4 4 / 0 black, 1 white",
                "#1: 1 1 2 2 | 1 2 / # so far so good / #2: 1 3 4 4 | 0 1",
                "(1) 1 1 2 2 1 2 / (2) 1 3 4 4 0 1",
                "┌───────┬───┬───┐ / │ Guess │ B │ W │ / ├───────┼───┼───┤ / │ 1122  │ 1 │ 2 │ / │ 1344  │ 0 │ 1 │ / └───────┴───┴───┘",
                "+------+-----+ / | 1122 | BWW | / +------+-----+ / | 1344 | W | / +------+-----+",
                "I guessed 1122 and got 1 black and 2 white / I guessed 1344 and got 1 white",
                "Attempt 1 of 10: 1122 => Score: 1 2 / Attempt 2 of 10: 1344 => Score: 0 1",
                "* 1122 gives 1 bull, 2 cows / * 1344 gives 0 bulls, 1 cow",
                "Guess 1122 -> 1 2 / Guess 1344 -> 0 1",
                "1. Guess: 1122, Result: 1A2B / 2. Guess: 1344, Result: 0A1B",
                "1122 / 1 2 / 1344 / 0 1",
                "1 1 2 2 / 1 black, 2 white /  / 1 3 4 4 / 1 white",
                "Guess 1: 1122 /  / Feedback: BWW /  / Guess 2: 1344 /  / Feedback: W",
                "Enter your guess: 1122 / You have 1 bull and 2 cows. / Enter your guess: 1344 / You have 0 bulls and 1 cow.",
                "1122 XOO / 1344 O",
                "1122 +-- / 1344 -",
                "1122 - +-- / 1344 - -",
                "1122 : + - - / 1344 : -",
                "1122 RWW / 1344 W",
                "1122 🔴⚪⚪ / 1344 ⚪",
                "1122 -> red, white, white / 1344 -> white",
                "1122 1R 2W / 1344 0R 1W",
                "1122 +1 -2 / 1344 -1",
                "1 1 2 2 +1-2 / 1 3 4 4 +0-1",
                "1122 -2 +1 / 1344 -1",
                "1122 1 strike 2 balls / 1344 1 ball",
                "1122 2B 1S / 1344 1B",
                "1122 1H2B / 1344 0H1B",
                "1122 1 EAT 2 BITE / 1344 0 EAT 1 BITE",
                "1122 Hit: 1, Blow: 2 / 1344 Hit: 0, Blow: 1",
                "2 / 1122 1 2 / 1344 0 1",
                "2 / 1 1 2 2 1 2 / 1 3 4 4 0 1",
                "pegs: 4 / 2 / 1122 1 2 / 1344 0 1",
                "2 / 1122 / 1 2 / 1344 / 0 1",
                "1122 1EAT-2BITE / 1344 0EAT-1BITE",
                "1122 / 1 bull(s) and 2 cow(s). / 1344 / 0 bull(s) and 1 cow(s).",
                "1122 Three are right, one in its place / 1344 One is right but misplaced",
                "X = right place, O = right colour only / 1122 XOO / 1344 O",
                "Guess,Black,White / Guess 1 1122,1,2 / Guess 2 1344,0,1",
                "Cows and Bulls /  / 1122 1 2 / 1344 0 1",
                "# A different game, with 6 colours / 1122 1 2 / 1344 0 1"
            })
    void isReadAsItWasMeant(String text) {
        assertThat(Texts.rows(text)).isEqualTo(Texts.rows(TWO_ROWS));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "682 Two numbers are correct, one wrongly placed; 1; UNKNOWN_WORDING",
                "682 Nothing is well placed; 1; UNKNOWN_WORDING",
                "682 One is correct, two well placed; 1; UNKNOWN_WORDING",
                "1122 2 right colours, 1 right place; 1; UNKNOWN_WORDING",
                "1122 -1 / 1344 -2; 1; UNKNOWN_WORDING",
                "1122 -- / 1344 ---; 1; UNKNOWN_WORDING",
                "1122 OXXX / 1344 OOXX; 1; UNKNOWN_WORDING",
                "1 1 2 2 3 2; 1; TOO_MANY_KEYS",
                "5 1 2 2   1 / 3 1 2 1   0; 1; TWO_READINGS",
                "Black White Guess / 0 1 1 2 2 1; 1; UNCLEAR_HEADING",
                "# The whites come first / 1122 1 0; 1; TWO_READINGS",
                "Guess Correct Position /  / 156 1 1; 1; TWO_READINGS",
                "1 2 5 4 5 0 1 / 2 2 3 3 4 2 0 / 3 4 1 3 5 0 2 / 4 6 4 1 2 1 1; 1; TWO_READINGS",
                "1122 1 0 / #2 1344 0 1; 2; MAY_BE_A_ROW",
                "1122 one blck /  / 1344 1 white; 1; UNKNOWN_WORDING",
                "# No digit is repeated / 1234 1 0; 1; MAY_BE_A_RULE",
                "Digits 0-9 /  / 1234 1 0; 1; MAY_BE_A_RULE",
                "# eight colours / 1234 1 0; 1; MAY_BE_A_RULE",
                "colours: {0} {1} {2} / 012 1 0; 1; BAD_SYMBOL",
                "colours: light-blue red / red red 1 0; 1; BAD_SYMBOL",
                "O = right place, X = not in the code / 1122 O / 3344 X; 1; OTHER_LEGEND",
                "Try | Wrong spot | Gut / 1122 | 2 | 1; 1; TWO_READINGS",
                "{\"guess\": [1, 6, 2, 4], \"misplaced\": 2, \"correct\": 0}; 1; UNKNOWN_WORDING",
                "Legend: - exact, + misplaced / 1122 - / 3344 +; 1; OTHER_LEGEND",
                "# White = right colour and position, black = right colour only / 1122 1 white; 1; OTHER_LEGEND",
                "(White means right place) / 1122 1 red 1 white; 1; OTHER_LEGEND",
                "Guess Colours Positions / 1122 1 0; 1; TWO_READINGS",
                "hot pink, red, red | 1 0 / red, red, red | 1 0 / red, blue, red | 1 0; 1; MAY_BE_A_ROW",
                "RGBM 1 0; 1; UNKNOWN_INITIALS"
            })
    void isRefusedWhereItCouldMeanTwoThings(String text, long line, InputProblem problem) {
        BadInput bad = catchThrowableOfType(
                BadInput.class,
                () -> Assumptions.check(open(text), Budget.unlimited()).game());

        assertThat(bad)
                .isNotNull()
                .extracting(BadInput::line, BadInput::problem)
                .containsExactly(line, problem);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1122 | 3 2",
                "1122 3 2",
                "1 1 2 2 | 3 2",
                "1 1 2 2   3 2",
                "1 1 2 2 (3, 2)",
                "pegs: 4 / 1 1 2 2 3 2",
                "1 1 2 2 3 black 2 white"
            })
    void tooManyKeyPegsStandWhereTheRowPlainlySaysSo(String text) {
        assertThat(Texts.position(text).rows()).containsExactly(new Clue(Texts.code("1122"), Feedback.of(3, 2)));
    }

    @Test
    void guessesThatSweepTheColoursAreNotTakenForNumberedRows() {
        assertThat(Texts.position("1 1 1 1 1 0 / 2 2 2 2 0 0 / 3 3 3 3 2 0 / 4 4 4 4 1 0")
                        .rules()
                        .pegs())
                .isEqualTo(4);
    }

    @Test
    void aGuessMaySpellAWordThatLeadsToFeedback() {
        assertThat(Texts.position("colours: a-h / 1. had 1 0")).isEqualTo(Texts.position("colours: 8 / 814 1 0"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"A A E F → 1 0", "Game – on the train\n\nA A E F 1 0"})
    void oneCharacterPastAsciiIsEnoughToTellUtf8(String text) {
        assertThat(Run.of(text, "solve"))
                .matches(run -> run.out().equals("A B B B\n") && !run.err().contains("â"));
    }

    @Test
    void aRowThatWasMadeACommentIsSkippedWithANote() throws Exception {
        assertThat(open("1122 1 0 / # 1344 0 1").notes())
                .containsExactly(new Note(Note.Kind.COMMENT_SKIPPED, "# 1344 0 1", List.of(2L)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"b w ", ". ", "and "})
    void longLinesThatAreNoRowsAreRefusedFromTheFirst(String filler) {
        String line = "1122 " + filler.repeat(990 / filler.length()) + "\n";

        assertThat(catchThrowableOfType(
                                BadInput.class, () -> open(line.repeat(150)).settled())
                        .line())
                .isEqualTo(1);
    }

    @Test
    void moreTextThanAnyGameNeedsIsRefusedBeforeItIsSearchedForRows() {
        assertThat(catchThrowableOfType(BadInput.class, () -> open("1122 1 0 / ".repeat(6000)))
                        .problem())
                .isEqualTo(InputProblem.TOO_MUCH_TEXT);
    }
}
