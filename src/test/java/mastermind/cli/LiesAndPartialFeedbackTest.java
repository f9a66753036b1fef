package mastermind.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import mastermind.testing.BruteForce;
import mastermind.testing.Run;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LiesAndPartialFeedbackTest {
    private static final String ONE_SLIP = Texts.read(Path.of("assets/examples/one-slip.txt"));

    private static Run run(String game, String command) {
        return Run.of(game.replace(" / ", "\n"), command.split(" "));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "1122 1 ?; 500",
                "1122 total 3; 104",
                "1122 ? ?; 1296",
                "1122 ?; 1296",
                "1122 1 black; 256",
                "feedback: black / 1122 1; 500",
                "feedback: total / 1122 3; 104",
                "1122 | 1 ? / 3456 | 0 0; 4"
            })
    void aRowMayBeKnownInPart(String rows, String count) {
        assertThat(run("colours: 6 / " + rows, "count").out()).isEqualTo(count + "\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "1122 ? 1; solve; Whites cannot be used without the blacks",
                "1122 1; solve --feedback white; Whites cannot be used without the blacks",
                "feedback: black / 1122 | 1 2; solve; a row has one count",
                "1122 1; solve --feedback some; choose whole, black, total or slots",
                "1122 1 0; solve --lies 4; from 0 to 3",
                "1122 1 0; list --limit 0; from 1 to",
                "1122 1 0; hint --lies 1 --strategy optimal; cannot allow for lies",
                "1122 1; hint --feedback black --strategy optimal; needs both counts"
            })
    void whatCannotBeDoneIsRefusedWithItsCause(String rows, String command, String cause) {
        Run run = run("colours: 6 / " + rows, command);

        assertThat(run.status()).isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(run.err()).contains(cause);
    }

    @Test
    void aRepairOfAPartialRowHoldsOnlyItsOwnKeys() {
        assertThat(run("colours: 6 / 1122 1 ? / 1122 2 1 / 3456 ?", "explain --json")
                        .out())
                .contains("{\"row\":1,\"repairs\":[{\"black\":2}]}", "\"repairs\":[{\"row\":1,\"black\":2}]");
        assertThat(run("colours: 6 / 1122 total 2 / 1122 2 1", "explain --json").out())
                .contains("{\"row\":1,\"repairs\":[{\"total\":3}]}");
    }

    @Test
    void withLiesAllowedThePositionHasCodesAgain() {
        assertThat(run(ONE_SLIP, "list").out()).isEqualTo("You are cheating!\n");
        assertThat(run(ONE_SLIP, "list --json").out()).isEqualTo("{\"codes\":[],\"complete\":true}\n");
        List<String> codes = BruteForce.fitting(Texts.position(ONE_SLIP).withLies(1)).stream()
                .map(Texts.game(ONE_SLIP).pegSet()::of)
                .toList();

        assertThat(run(ONE_SLIP, "list --lies 1").out().lines()).containsExactlyElementsOf(codes);
        assertThat(run(ONE_SLIP, "count --lies 1").out()).isEqualTo(codes.size() + "\n");
        assertThat(run(ONE_SLIP, "solve --lies 1").out()).isEqualTo(codes.get(0) + "\n");
        assertThat(run(ONE_SLIP, "list --lies 1 --limit 2").err()).contains("More codes fit");
        assertThat(run(ONE_SLIP, "hint --lies 1").err()).contains("This allows for one wrong row.");
    }

    @Test
    void aHintNeverRepeatsAGuessThatDidNotWin() {
        assertThat(run("colours: 6 / 1111 3 0", "solve --lies 1").out()).isEqualTo("1 1 1 1\n");
        assertThat(run("colours: 6 / 1111 3 0", "hint --lies 1 --strategy smallest")
                        .out())
                .isEqualTo("1 1 1 2\n");
        assertThat(run("colours: 2 / 12 2", "hint --feedback total").out()).isEqualTo("2 1\n");
    }

    @Test
    void whereOneRowWillNotDoTheFewestAreNamed() {
        String twice = "colours: 6 / 1111 0 0 / 1111 1 0 / 2222 0 0 / 2222 1 0";

        assertThat(run(twice, "explain --json").out()).contains("\"fewestWrongRows\":2,\"likeliest\":[{\"rows\":[");
        assertThat(run(twice, "explain").out()).contains("It takes 2 wrong rows", "estimates");
        assertThat(run(twice + " / 3333 0 0 / 3333 1 0 / 4444 0 0 / 4444 1 0", "explain --json")
                        .out())
                .doesNotContain("fewestWrongRows", "likeliest");
    }
}
