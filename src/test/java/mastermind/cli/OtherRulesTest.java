package mastermind.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mastermind.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The headers and options for scorings, marks, repeats in guesses, the leading zero and known facts. */
class OtherRulesTest {
    private static final String ANYWHERE = "1123 1 3 / 1231 0 4 / 3112 3 1";

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            count --scoring anywhere; 1123 1 3 / 1231 0 4 / 3112 3 1; 3
            count; scoring: Unknown / 1123 1 3 / 1231 0 4 / 3112 3 1; 4
            solve --scoring anywhere; 1 / 4 6 1 / 1 1 1 1 / 1 3; 1 2 2 2
            count --colours 8; feedback: slots / 1234 .WB. / 5612 -Y-Y; 3
            count --colours 8; 1234 ⬜🟨🟩⬜ / 5612⬛🟨⬛🟨; 3
            count --colours 8; 1234 / ⬜🟨🟩⬜ / 5612 / ⬛🟨⬛🟨; 3
            count --colours 8 --feedback slots; 1. 1 2 3 4 - . w b . / 2. 5 6 1 2 -> -y-y / 3. 1 1 1 1 | ?; 3
            count --colours 8 --feedback slots; Guess,Feedback / 1234,.WB. / 5612,-Y-Y; 3
            count --colours 8; 1234 .WB. / 5612 .W.W; 170
            solve --feedback slots; RGBY WWB. / GRBO BBBB; G R B O
            solve --no-leading-zero --no-repeats --pegs 4; ''; 1 0 2 3
            count --no-leading-zero --pegs 4 --colours 0-9 --repeats no; ''; 4536
            solve --repeats guesses; 1111 1 0; 1 2 3 4
            solve --repeats guesses; 1 / 2 3 1 / 1 1 / 1 0; 1 2
            solve; known: slot 3 is 4 5 / known: slot 3 is 5, 6 / known: slot 1 not 1 or 2 / known: has 6 / known: no 1 / pegs: 4; 3 2 5 6
            solve; known: has 8 / 1234 0 0; 5 5 5 8
            solve; colours: red, light blue, blue / known: no red blue / pegs: 2; light blue light blue
            solve --lies 1; known: no 1 / 1111 4 0; 2 2 2 2
            explain --json; feedback: slots / pegs: 1 / colours: 2 / 1 W; "repairs":[{"marks":"."},{"marks":"B"}]
            explain --json; 1123 1 3 / 1231 0 4 / 3112 3 1; "otherRules":[{"scoring":"anywhere","count":"3","chance":0.95
            explain --json; 1234 1 0 / 1234 2 0; "otherRules":[],"blacksFit":false,"cause":"slip"
            explain --secret 3162; 1123 1 3; Or else the maker counts in another way, and every row is right.
            explain --secret 3162; 1123 1 3 / 1231 0 4 / 3112 3 1; With the secret 3 1 6 2, every row is right under another rule. A repeat in the guess counts each time.
            rate --guess 1111 --repeats guesses; 1234 1 0 / colours: 8; It cannot be the secret, which has no repeats.
            puzzle --pegs 3 --colours 4 --feedback slots --json; ''; "marks":"
            evaluate --pegs 2 --colours 3 --scoring unknown --json; ''; {"games":54,
            """)
    void isAnswered(String command, String input, String expected) {
        Run run = run(input, command.split(" "));

        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.out()).contains(expected);
        assertThat(command.matches("(count|solve).*") ? run.out().strip() : expected)
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            solve --scoring once --colours 11; 123456 0 0; more than 1,000,000 codes
            solve --scoring anywhere; 1 / 10 100 0; any scoring but the standard
            solve --scoring sideways; 1234 0 0; choose standard, anywhere, open, mirror, once, reuse or unknown
            solve --scoring open; scoring: once / 1234 0 0; line 1: The file says "scoring: once"
            solve --scoring mirror; 1234 🟩⬜⬜⬜; choose standard, anywhere or unknown
            solve; feedback: slots / 1234 .WB. / 5612 .WB; line 3: The row has 3 marks for 4 pegs
            solve; feedback: slots / 5612 -Y-YY; line 2: The row has 5 marks for 4 pegs
            solve; feedback: slots / 1234 - WB.; The row has 3 marks for 4 pegs
            solve; feedback: slots / 1234 1 1; line 2: A row is the guess and then its marks
            solve; 1234 -Y-Y; add "feedback: slots"
            solve --feedback slots; 1 / 4 6 0; --feedback cannot apply
            solve --no-repeats; 1111 1 0; use "repeats: guesses"
            solve --no-repeats --repeats guesses; 1111 1 0; is given twice, with different values
            explain --repeats guesses --secret 1123; 1111 1 0; the secret may not repeat
            solve --no-leading-zero; 0123 1 0; line 1: The code starts with 0
            solve --no-leading-zero --colours 1 --pegs 1; ''; add a colour
            solve; known: has 5 / known: no 5 / 1234 0 0; line 2: The known facts clash: they put 5 in the code
            solve; known: slot 1 is 2 / known: slot 1 is 3 / 1234 0 0; line 2: The known facts clash: they leave no colour for slot 1
            solve; known: has 1 2 3 / pegs: 2; leave no slot
            solve --no-repeats; known: slot 1 is 2 / known: slot 2 is 2 / pegs: 2; no colour for slot 2
            solve; known: slot 5 is 1 / 1234 0 0; expected a slot, from 1 to 4
            solve; known: maybe 3 / 1234 0 0; as a known fact
            solve; known: has 2 or 6 / 1234 0 0; as a known fact
            solve --colours 6; known: has 9 / 1234 0 0; not one of the colours
            hint --strategy optimal --scoring unknown; 1234 0 0; needs a known scoring
            puzzle --pegs 4 --colours 6 --feedback slots --level hard; ''; no hard puzzle
            """)
    void isRefusedWithWhatToChange(String command, String input, String cause) {
        Run run = run(input, command.split(" "));

        assertThat(run.status()).isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(run.err()).contains(cause);
    }

    @Test
    void factsAreOptionsTooEvenForAContestFile() {
        assertThat(run("2 / 2 6 0 / 3 4 0", "solve", "--known", "slot 1 is 3 4", "--known", "no 1")
                        .out())
                .isEqualTo("3 2\n3 2 2\n");
    }

    @Test
    void aTypedGameThatAnotherRuleFitsIsStillCheatingAndANoteNamesTheRule() {
        Run typed = run(ANYWHERE, "solve");
        Run contest = run("1 / 4 6 1 / 1 1 1 1 / 1 3", "solve");

        assertThat(List.of(typed.out(), contest.out())).containsOnly("You are cheating!\n");
        assertThat(typed.err()).contains("--scoring anywhere");
        assertThat(contest.err()).isEmpty();
    }

    @Test
    void lettersThatMayMeanSomethingElseGetANote() {
        assertThat(run("1234 .WB. / 5612 .W.W", "count").err()).contains("feedback: slots");
        assertThat(run("1234 BW.. / 5612 WW..", "count").err()).doesNotContain("feedback: slots");
        assertThat(run("feedback: slots / 1234 BYGB", "count").err()).contains("may mean a miss");
        assertThat(run("feedback: slots / 1234 .WB. / 5612 -Y-Y", "count").err())
                .doesNotContain("a miss");
    }

    @Test
    void squaresThatAreListedAsColoursStayColours() {
        assertThat(run("colours: 🟥 🟩 🟨 / 🟩 🟨 | 0 2", "solve").out()).isEqualTo("🟨 🟩\n");
    }

    private static Run run(String input, String... arguments) {
        return Run.of(input.replace(" / ", "\n"), arguments);
    }
}
