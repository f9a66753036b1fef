package mastermind.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.List;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.ReadOptions;
import mastermind.rules.Clue;
import mastermind.rules.Feedback;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.testing.Texts;
import mastermind.wording.InputWords;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TypedGameTest {
    private static final Position TWO_ROWS = new Position(
            Rules.CLASSIC,
            List.of(new Clue(Texts.code("1122"), Feedback.of(1, 2)), new Clue(Texts.code("1344"), Feedback.of(0, 1))));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1122 1 2 / 1344 0 1",
                "1,1,2,2,1,2 / ,,,,, / 1,3,4,4,0,1,,",
                "1\t1\t2\t2\t1\t2 / 1\t3\t4\t4\t0\t1",
                "1. 1122 -> 1/2 / 2. 1344 → 0/1",
                "1) [1, 1, 2, 2] = (1,2) / 2) [1, 3, 4, 4] = (0,1)",
                "1: 1122: 1-2 / 2: 1344: 0-1",
                "“1122” – 1–2 / “1344” — 0–1",
                "\"1,1,2,2\",1,2 / \"1,3,4,4\",0,1",
                "1\u00a01\u00a02\u00a02\u00a0|\u00a01\u00a02 / 1 3 4 4 | 0 1",
                "Guess 1: 1 1 2 2 - 1 black peg and 2 white pegs / Guess #2 1 3 4 4 - one white.",
                "1 1 2 2 2 whites, 1 black / 1 3 4 4 1 white",
                "1122 black: 1, white: 2 / 1344 black: 0, white: 1",
                "1122 B1W2 / 1344 W1",
                "1122 1b2w / 1344 1W",
                "1122 1 bull 2 cows / 1344 no bulls, 1 cow",
                "1122 1A2B / 1344 1B",
                "1122 BWW. / 1344 w...",
                "1122 BWW- / 1344 W---",
                "1122 - B W W / 1344 - W",
                "1122●○○ / 1344○",
                "1 1 2 2 ● ○○ / 1 3 4 4 ○",
                "1122 ⚫⚪⚪ / 1344 ⚪\ufe0f",
                "aabb 1 2 / ACDD 0 1",
                "Colors: x y z u v w / xxyy 1 2 / XZUU 0 1",
                "colours: RGBYOP / R R G G B W W / R B Y Y W",
                "colours: ♠ ♥ ♦ ♣ ★ ☆ / ♠♠♥♥ 1 2 / ♠ ♦ ♣ ♣ 0 1",
                "colours: cat, dog, owl, fox, bee, ant / cat cat dog dog 1 2 / Cat Owl Fox Fox 0 1",
                "Red, Red, Green, Green: 1 black 2 white / red blue yellow yellow 1 white",
                "🔴 🔴 🟢 🟢 ⚫⚪⚪ / 🔴🔵🟡🟡 ⚪",
                "Puzzle of 2026-01-05 /  / 1122 1 2 # a good start / 1344 0 1",
                "My game / pegs: 4 / 1122 1 2 / 1344 0 1",
                "Round two / 1 / 4 6 2 / 1 1 2 2 / 1 2 / 1 3 4 4 / 0 1",
                "4 6 2 / 1 1 2 2 / 1 2 / 1 3 4 4 / 0 1",
                "White,Guess,Black / 2,1122,1 / 1,\"1,3,4,4\",0",
                "#,Guess,Black pegs,White pegs,Notes / 1,1122,1,2,\"fine, / so far\" / 2,1344,0,1, / 3,,,,",
                "sep=; / Guess;P1;P2;P3;P4;Cows;Bulls / 1;1;1;2;2;2;1 / 2;1;3;4;4;1;0",
                "Guess,A,B / 1122,1,2 / 1344,0,1",
                "Black,White,Peg 4,Peg 3,Peg 2,Peg 1 / 1,2,2,2,1,1 / 0,1,4,4,3,1",
                "```csv / Guess,Black,White / 1122.0,1.0,2.0 / 1344.0,0.0,1.0 / ```",
                "A,B,C,D,Black,White / 1,1,2,2,1,2 / 1,3,4,4,0,1",
                "colours: red, green, blue, tan, pink and grey / red red green green 1 2 / red blue tan tan 0 1",
                "🔴🔴🟢🟢1/2 / 🔴🔵🟡🟡0/1",
                "Guess White Black / 1122 2 1 / 1 3 4 4 1 0",
                "Guess\tFeedback / 1122\tBWW / 1344\tW",
                "| Guess | Black | White | / |---|---|---| / | 1122 | 1 | 2 | / | 1344 | 0 | 1 |"
            })
    void readsTheSameGameHoweverItIsWritten(String text) {
        assertThat(Texts.position(text)).isEqualTo(TWO_ROWS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void encodingsMarksAndLineEndingsChangeNothing(String charset) throws Exception {
        for (String mark : List.of("", "\ufeff")) {
            for (String ending : List.of("\n", "\r\n", "\r")) {
                for (String text : List.of("1122 ●○○\n1344 ○\n", "1\n4\u00a06 2\n1 1 2 2\n1 2\n1 3 4 4\n0 1")) {
                    InputStream in = new ByteArrayInputStream((mark + text.replace("\n", ending)).getBytes(charset));

                    assertThat(GameReader.open(in, ReadOptions.NOTHING)
                                    .next()
                                    .orElseThrow()
                                    .game()
                                    .position())
                            .isEqualTo(TWO_ROWS);
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "1182 1 0; 1 2 3 4 5 6 7 8",
                "1 12 2 | 1 0; 1 2 3 4 5 6 7 8 9 10 11 12",
                "0112 1 0; 0 1 2 3 4 5 6 7 8 9",
                "colours: 4 / 0112 1 0; 0 1 2 3",
                "BGCB 1 0; A B C D E F G",
                "kkyb 1 0; r g b y o k",
                "RGDX 1 0; A B C D E F G H I J K L M N O P Q R S T U V W X",
                "Pink Black Grey Pink 1 0; Red Green Blue Black Pink Grey",
                "colours: 7 / ⚫🟤 1 0; 🔴 🟢 🔵 🟡 🟠 ⚫ 🟤",
                "colours: 0-3 / 12 1 0; 0 1 2 3"
            })
    void worksOutTheColours(String text, String symbols) {
        assertThat(Texts.game(text).pegSet().all()).containsExactly(symbols.split(" "));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "R G B W B / R G Y B W; 1; TWO_READINGS",
                "1122 1 0 / 1344; 2; NO_FEEDBACK",
                "1122 1 0 / 1344 -; 2; NO_FEEDBACK",
                "1122 -; 1; NO_FEEDBACK",
                "134 0 1 / 1122 1 0 / 3526 1 2; 1; WRONG_LENGTH",
                "pegs: 5 / 1122 1 0; 2; WRONG_LENGTH",
                "1122 1 0 / 1344 -1 0; 2; UNKNOWN_WORDING",
                "1122 1 0 / 1344 1 -1; 2; UNKNOWN_WORDING",
                "1122 1 0 / 1344 1 white; 2; UNKNOWN_WORDING",
                "1122 1 0 / ABCD 1 0; 2; MAY_BE_A_ROW",
                "1122 1b / 1344 1 black 2 black; 2; UNKNOWN_WORDING",
                "1122 1 0 / 1344 and then he cheated; 2; UNKNOWN_WORDING",
                "red gren blue blue 0 1 /  / red red red red 0 0; 1; NOT_IN_LIST",
                "colours: 6 / rows: 8 / 1122 1 0; 2; MAY_BE_A_RULE",
                "pegs: 17; 1; OUT_OF_RANGE",
                "colours: 101 / 1122 1 0; 1; OUT_OF_RANGE",
                "1 2 3 101 | 0 0; 1; UNKNOWN_WORDING",
                "12345612345612345 0 0; 1; TOO_MANY_PEGS",
                "colours: a b A / ab 0 0; 1; DUPLICATE_SYMBOL",
                "pegs: 4 / pegs: 5; 2; REPEATED_HEADER",
                "repeats: maybe / 1122 1 0; 1; BAD_HEADER",
                "Guess,Black,White / 1122,1,; 2; NO_FEEDBACK",
                "Guess,Black,White / 1122,x,0; 2; BAD_CELL",
                "Guess,Black,White / 1.122,1,0; 2; BAD_CELL",
                "Guess,Black,White / \"1,122\",1,0; 2; BAD_CELL",
                "Guess,Black,White / 1 122,1,0 / 1 344,0,1; 2; BAD_CELL",
                "P1,P2,Black,White / 1,6E+00,1,0; 2; BAD_CELL",
                "[2 562] 0 1 / [5 253] 1 0; 1; MAY_BE_A_ROW",
                "Guess,Black,White / 1,1,2,2,1,0; 2; EXTRA_CELL",
                "Guess,Black,White / \"1122,1,0; 2; BAD_QUOTES",
                "mastermind: 5 / anything at all; 1; NEWER_VERSION",
                "# nothing; 1; EMPTY"
            })
    void refusesWithTheLineAndTheCause(String text, long line, InputProblem problem) {
        BadInput bad = catchThrowableOfType(
                BadInput.class, () -> GameReader.read(text.replace(" / ", "\n"), ReadOptions.NOTHING));

        assertThat(bad)
                .isNotNull()
                .extracting(BadInput::line, BadInput::problem)
                .containsExactly(line, problem);
        assertThat(InputWords.error(bad)).startsWith("line " + line + ": ").doesNotContain("{");
    }

    @Test
    void threeIntegersAreAContestPositionOnlyIfAGuessFollows() {
        assertThat(Texts.position("12 1 0 / 21 0 2").rules()).isEqualTo(new Rules(2, 6));
        assertThat(Texts.position("12 7 0").rules()).isEqualTo(new Rules(12, 7));
    }

    @Test
    void aThousandRowsAreReadAndOneMoreIsRefused() {
        assertThat(Texts.position("1122 1 0\n".repeat(1000)).size()).isEqualTo(1000);
        assertThatThrownBy(() -> GameReader.read("1122 1 0\n".repeat(1001), ReadOptions.NOTHING))
                .hasMessage("TOO_MANY_ROWS at line 1001");
    }
}
