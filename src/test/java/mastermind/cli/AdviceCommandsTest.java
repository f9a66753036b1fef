package mastermind.cli;

import static org.assertj.core.api.Assertions.assertThat;

import mastermind.notation.text.Spelling;
import mastermind.strategy.Strategy;
import mastermind.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AdviceCommandsTest {
    private static String out(String rows, String command) {
        return Run.of(rows.replace(" / ", "\n"), command.split(" ")).out();
    }

    @Test
    void aGuessBesideTheOnlyCodeLosesOneGuessUnderAnUnknownScoring() {
        assertThat(out("colours: 3 / scoring: unknown / 111 0 0 / 222 0 0", "rate --guess 123 --json"))
                .contains("\"loss\":1.0,\"exact\":true");
    }

    @ParameterizedTest
    @EnumSource
    void theLastTryFitsUnderEveryStrategy(Strategy strategy) {
        String rows = "colours: 6 / tries: 4 / 1122 1 0 / 1344 0 1 / 3526 1 2";

        assertThat(out(rows, "list")).contains(out(rows, "hint --strategy " + Spelling.of(strategy)));
    }

    @Test
    void aConflictAndItsProofUseTheSameRows() {
        String rows = "colours: 6 / 1123 1 2 / 1415 0 1 / 2136 0 3 / 3221 1 0 / 3321 0 2 / 6243 2 1 / 5263 4 0";

        assertThat(out(rows, "explain")).contains("Rows 1 and 4 cannot both be right", "The proof, from rows 1 and 4:");
    }
}
