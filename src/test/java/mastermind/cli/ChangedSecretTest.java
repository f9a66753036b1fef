package mastermind.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mastermind.testing.Run;
import org.junit.jupiter.api.Test;

class ChangedSecretTest {
    private static final String CHANGED =
            "colours: 6 / 1122 1 0 / 1344 0 1 / 3526 1 2 / 1462 1 1 / 3632 0 0 / 5415 2 2 / 4155 2 2 / 5541 1 3";
    private static final String DODGED = "5364 0 2 / 1646 0 1 / 3153 1 0 / 6555 2 0 / 6252 2 0 / 4255 2 2 / 4552 4 0";

    private static Run run(String text, String command) {
        return Run.of(text.replace(" / ", "\n"), command.split(" "));
    }

    @Test
    void explainNamesTheChangeAndBothCodes() {
        for (String command : List.of("explain --json", "explain --json --secret 4515")) {
            assertThat(run(CHANGED, command).out())
                    .containsPattern(
                            "\"cause\":\"change\",\"changes\":..\"row\":5,\"chance\":0.\\d+,\"before\":\"3 6 3 2\",\"after\":\"4 5 1 5\"}]");
        }
        assertThat(run(CHANGED, "explain").out())
                .contains("the secret was changed after row 4.", "Rows 1 to 4 fit only 3 6 3 2.");
    }

    @Test
    void playingOnGivesTheUsualGuessOrOneForEveryExplanation() {
        assertThat(run(CHANGED, "hint --play-on").out()).isEqualTo("4 5 1 5\n");
        assertThat(run("1122 1 0", "hint --play-on")).isEqualTo(run("1122 1 0", "hint"));
    }

    @Test
    void aGuessThatWasPlayedBeforeItBecameTheSecretIsPlayedAgain() {
        String slipAndChange = "colours: 6 / 1123 1 1 / 1415 2 0 / 1365 2 0 / 1255 3 0 / 6526 1 1 / 1225 2 0 / 1355 2 0"
                + " / 6254 0 2 / 3325 1 0 / 1615 3 0 / 1665 2 0 / 5145 1 2 / 1515 3 0 / 2114 1 2";

        assertThat(run(slipAndChange, "hint --play-on").out()).isEqualTo("1 4 1 5\n");
    }

    @Test
    void theLastGuessIsNotRepeatedThoughItWouldHaveWonWithItsCountsSwapped() {
        String rows = "colours: 6 / 1123 1 0 / 1445 2 1 / 1456 2 0 / 3544 0 3 / 4455 3 0 / 2544 0 4";

        assertThat(run(rows, "hint --play-on").out()).hasSize(8).isNotEqualTo("2 5 4 4\n");
    }

    @Test
    void aCheckedRowIsTrueAsAHeaderAndAsAnOption() {
        String rows = "colours: 2 / 11 0 0 / 11 2 0";

        assertThat(run(rows, "solve --lies 1").out()).isEqualTo("1 1\n");
        assertThat(run(rows + " /  / checked: 1", "solve --lies 1").out()).isEqualTo("2 2\n");
        assertThat(run(rows, "solve --lies 3 --checked 1,2").out()).isEqualTo("You are cheating!\n");
        assertThat(run(rows, "solve --checked 3").err()).contains("a row that was checked, from 1 to 2, but found 3");
    }

    @Test
    void auditAddsUpTheGamesAndLeavesOutOneThatNoCodeFits() {
        List<String> lines = run("colours: 6 / " + DODGED + " /  / 1111 0 0 / 1111 1 0", "audit --json")
                .out()
                .lines()
                .toList();

        assertThat(lines.get(0)).matches(".\"verdict\":\"consistent\",\"odds\":[\\d.]+,\"suspicious\":true}");
        assertThat(lines.get(1))
                .isEqualTo(lines.get(0).replace("consistent", "cheating").replace(",\"suspicious\":true", ""));
        assertThat(run("colours: 6 / " + DODGED, "audit").out())
                .contains("suspicious", "no proof")
                .doesNotContain("cheating");
    }
}
