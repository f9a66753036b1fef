package mastermind.notation;

import static mastermind.testing.Run.solve;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import mastermind.notation.text.ReadOptions;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rows among other text. Lines are divided by " / ". */
class WholePostTest {
    private static final String TWO_ROWS = "1122 1 2 / 1344 0 1";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Quiz 7 🔐 / 95% get this wrong. Can you work it out? /  / CLUES: / 1122 1 2 / 1344 0 1 /  / Good luck! / #riddle",
                "Mastermind #123 4/10 / Difficulty: hard / 1122 1 2 / 1344 0 1 / Answer: 2213 / https://example.org/p/12",
                "🔐🔐 / *** / 1122 1 2 / --- / 1344 0 1 / ❓❓❓❓",
                "Hint 1: / 1122 1 2 / Hint 2: / 1344 0 1",
                "1122 1 2 / hmm, let me think... / 1344 0 1 / and then he cheated",
                "My bike has a 4 digit lock / 2 / 1122 1 2 / 1344 0 1",
                "Clue A: Code 1122: 1 black 2 white / Clue B: Code 1344: 1 white",
                "Puzzle: 12 /  / 1122 1 2 / 1344 0 1",
                "Guess ⚪ ⚫ / 1122 2 1 / 1344 1 0",
                "| Try | Code | Wrong spot | Spot on | / | 1 | 1122 | 2 | 1 | / | 2 | 1344 | 1 | 0 |",
                "1122 oxx / 1344 x / (o means right place, x means wrong place)",
                "x = right place, o = wrong place / 1122 xoo / 1344 o",
                "Pico Fermi Bagels / 1122 Pico Fermi Pico / 1344 Pico",
                "97% fail!! 🤯 / *1122* 👉 _1 black and 2 white_ / *1344* 👉 _1 white_",
                "Open the 4 digit lock: 1122: one black, two white. 1344: one white.",
                "A) 1 1 2 2 / 1 black 2 white / B) 1 3 4 4 / 1 white",
                "1122 / Three are correct, / one well placed / 1344 / One number is correct / but wrongly placed",
                "a) 1122 1 2 / b) 1344 0 1",
                "👉 1122 - 1 black, 2 white ✅ / 🔹 1344 - 1 white ❌",
                "- **1122** - *1 black, 2 white* / - **1344** - *1 white*",
                "| **Guess** | **White** | **Black** | / |---|---|---| / | **1122** | 2 | 1 | / | **1344** | 1 | 0 |",
                "1️⃣1️⃣2️⃣2️⃣ 1A2B / 1️⃣3️⃣4️⃣4️⃣ 0A1B",
                "2026-03-01 12:00:01 INFO start / 2026-03-01 12:00:05 INFO guess=1122 black=1 white=2 / 2026-03-01 12:00:09 INFO guess=1344 black=0 white=1",
                "[bot] Tried [1, 1, 2, 2] -> (1, 2) / [bot] Tried [1, 3, 4, 4] -> (0, 1)",
                "[12:01] me: 1122 / [12:01] maker: 1 black 2 white / [12:02] me: 1344 / [12:03] maker: 1 white",
                "Ann: 1122 / Bob: 1 black 2 white / Ann: 1344 / Bob: 1 white",
                "1122 / Black: 1 / White: 2 / 1344 / Black: 0 / White: 1",
                "A lock /  / Round 1 / 1122 / 1 bull / 2 cows /  / Round 2 / 1344 / 0 bulls / 1 cow /  / Can you do it?",
                "1122 1 2, 1344 0 1",
                "Crack it! 1 1 2 2: Three are correct, one well placed. 1 3 4 4: One is correct but misplaced. Can you?",
                "1. 1122: 1 black, 2 white. 2. 1344: 1 white.",
                "1122 Pico Fermi Pico / 1344 pico",
                "1122: One is well placed. Another two are misplaced. / 1344: One is in the wrong place",
                "1122: Three are right, though just one is well placed / 1344: One number is right, but it’s in the wrong spot",
                "1122: One is well placed, and two that are misplaced / 1344: One number is right, but it's in the wrong spot",
                "Try | Misp. | Corr. / 1122 | 2 | 1 / 1344 | 1 | 0",
                "From my notebook / Page 4 / Guess,Black,White / 1122,1,2 / 1344,0,1 / That is all"
            })
    void decorationIsPassedOver(String text) {
        assertThat(Texts.rows(text)).isEqualTo(Texts.rows(TWO_ROWS));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1122 1 0 / 1344 one blck / 3526 1 2",
                "1122 1 0 / 13a4 0 1",
                "1122 1 0 / #N/A 0 1",
                "5523 oxxx / 3233ox",
                "YRPB WW.. / YRPBWW..",
                "red red green 1 0 / red gren",
                "- Guess: 🟢🔵🟢⚪ - 1/1 / - Guess: ⚫⚫⚫🟢 - 0/",
                "Guess: CCD 1b0w / Guess: FCD 0b0",
                "green, blue, white 1b1w / white, blue, re",
                "1122 1 0 / colurs: 8",
                "293 Pico Pico / 064xPico",
                "293 Pico Pico / 91 Bagels",
                "8554 🟩⬜⬜🟩 / 33 50 ⬜⬜⬜⬜",
                "2155 Well placed: 0 / Misplaced:",
                "2155 Well placed: 0 / Mispla.ed: 2",
                "589 No digit is right / 126 Two numbers are correct, on well placed",
                "1122 1 0 / scoring: as usual",
                "1122 1 black / sorry, that was 2 black",
                "1122 Two are correct and well placed / and one is misplaced, I think",
                "red red blue none / red gren blue none",
                "Try these / For example 1234 would get 1 black / 1122 1 black / 1344 1 white",
                "Ann: 1122 1 0 / Bob: 1344 0 1 / Ann: 3526 1 2",
                "red red blue | 1 0 / tael red blue | 1 0",
                "Guess,Black,White / #REF!,1,0",
                "Guess;Black;White / #N/A;1;0",
                "Guess,Black,White / ####,1,0"
            })
    void aLineThatLooksLikeARowIsAnError(String text) {
        assertThat(solve(text).err()).startsWith("mastermind: line 2: ");
        assertThat(solve(text).status()).isEqualTo(2);
    }

    @Test
    void aNumberThatChangesFromRowToRowIsNoPrefix() {
        assertThat(solve("1234 leaves 256 | 1 0 / 1356 leaves 144 | 0 1").status())
                .isEqualTo(2);
    }

    @Test
    void everyBadLineIsReportedAtOnce() {
        assertThat(solve("A riddle / colours: 6 / 1122 1 0 / 134 0 1 / 3526 / 1192 1 1 / 3525 / 6655 0 0")
                        .err()
                        .lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("line 4: The code has 3 pegs"),
                        line -> assertThat(line)
                                .contains("line 5: The guess has no feedback")
                                .endsWith("(likewise line 7)"),
                        line -> assertThat(line).contains("line 6: \"9\" is not one of the colours"));
    }

    @Test
    void oneNoteSaysWhatWasSkipped() {
        assertThat(solve("Friday! / HINT: / colours: 6 / 1122 1 0 / # 1344 0 1 / Good luck")
                        .err())
                .isEqualToIgnoringNewLines(
                        "mastermind: The program skipped lines 1, 2, 5, 6, which are no rows, starting with \"Friday!\".");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "windows-1252"})
    void aPipeThatDeliversAByteAtATimeReadsAsAFileDoes(String charset) throws Exception {
        byte[] bytes = "A game from the old days\n\n1122 – 1 2\n1344 – 0 1\n".getBytes(charset);
        InputStream slow = new ByteArrayInputStream(bytes) {
            @Override
            public synchronized int read(byte[] into, int from, int most) {
                return super.read(into, from, Math.min(most, 1));
            }

            @Override
            public synchronized int available() {
                return 0;
            }
        };

        assertThat(GameReader.open(slow, ReadOptions.NOTHING)
                        .next()
                        .orElseThrow()
                        .game()
                        .position())
                .isEqualTo(Texts.position(TWO_ROWS));
    }
}
