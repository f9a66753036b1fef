package mastermind.solver.count;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import mastermind.rules.Board;
import mastermind.rules.Clue;
import mastermind.rules.Clues;
import mastermind.rules.Code;
import mastermind.solver.search.Budget;
import mastermind.testing.RandomClues;
import org.junit.jupiter.api.Test;

class EstimatorTest {
    private static Count count(Clues clues) {
        return Counter.count(clues, Budget.unlimited());
    }

    @Test
    void forcedEstimatesAreCloseAndTheirIntervalsCoverTheTruth() {
        int trials = 0;
        int close = 0;
        int covered = 0;
        for (long seed = 0; trials < 100; seed++) {
            Random random = RandomClues.random(seed);
            Clues clues = seed % 2 == 0
                    ? RandomClues.honest(new Board(7, 10), 3 + random.nextInt(2), random)
                    : RandomClues.honest(new Board(8, 40), seed % 4 == 1 ? 2 : 14, random);
            Count truth = count(clues);
            if (truth.exact() && truth.value().doubleValue() > 200) {
                Count estimate = Estimator.estimate(clues, 1, random, Budget.unlimited());
                trials++;
                close += Math.abs(estimate.bits() - truth.bits()) <= 1 ? 1 : 0;
                covered += estimate.low().compareTo(truth.value()) <= 0
                                && truth.value().compareTo(estimate.high()) <= 0
                        ? 1
                        : 0;
                assertThat(estimate.exact()).isFalse();
                assertThat(estimate.high().doubleValue() / estimate.low().doubleValue())
                        .isBetween(1.1, 4.0);
            }
        }
        assertThat(close).isGreaterThanOrEqualTo(90);
        assertThat(covered).isGreaterThanOrEqualTo(90);
    }

    @Test
    void estimatesAfterEachFeedbackAddUpToTheEstimateBeforeOnTheLargestBoard() {
        Random random = new Random(3);
        Clues clues = RandomClues.honest(new Board(10, 100), 12, random);
        Code guess = clues.board().randomCode(random);

        double after = clues.board().scores().stream()
                .filter(feedback -> feedback.total() <= 4)
                .mapToDouble(feedback ->
                        count(clues.with(new Clue(guess, feedback))).value().doubleValue())
                .sum();

        assertThat(after / count(clues).value().doubleValue()).isBetween(0.5, 2.0);
    }
}
