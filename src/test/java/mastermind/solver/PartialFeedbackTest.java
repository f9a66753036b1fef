package mastermind.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Function;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Marks;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.rules.Score;
import mastermind.solver.count.Count;
import mastermind.solver.count.Counter;
import mastermind.solver.search.Budget;
import mastermind.testing.BruteForce;
import mastermind.testing.RandomPositions;
import mastermind.testing.Texts;
import mastermind.testing.Verdicts;
import org.junit.jupiter.api.Test;

/** The search takes whatever tallies the rows state. Here each row has lost some of its own, or none. */
class PartialFeedbackTest {
    @Test
    void theSmallestCodeTheCountAndTheFlawsAgreeWithBruteForce() {
        for (long seed = 0; seed < 800; seed++) {
            Position position = RandomPositions.partlyForgotten(RandomPositions.honestOrNot(seed), seed);

            assertThat(Verdicts.of(position, Budget.unlimited()))
                    .as("seed " + seed)
                    .isEqualTo(BruteForce.verdict(position));
            assertThat(Counter.count(position, Budget.unlimited()))
                    .as("seed " + seed)
                    .isEqualTo(Count.exactly(BruteForce.fitting(position).size()));
            if (position.size() > 0) {
                assertThat(position.row(0).flawOn(position.rules()).isPresent())
                        .as("seed " + seed)
                        .isEqualTo(BruteForce.fitting(position.first(1)).isEmpty());
            }
        }
    }

    @Test
    void aRepairStatesOnlyTheCountsThatItsRowDid() {
        Code guess = Texts.code("1122");
        Function<Integer, Feedback> blacks = keys -> new Feedback(FeedbackKind.BLACK, keys, 0, Marks.ABSENT);
        Position position = new Position(
                Rules.CLASSIC, List.of(new Clue(guess, blacks.apply(2)), new Clue(guess, new Score(1, 1))));

        assertThat(Verdicts.explanation(position, Budget.unlimited())
                        .suspects()
                        .get(0)
                        .repairs())
                .containsExactly(blacks.apply(1));
    }

    /** Small boards never reach the weighted search. */
    @Test
    void aPlantedSecretIsNeverPassedOverOnLargeBoards() {
        for (long seed = 0; seed < 60; seed++) {
            Rules rules = new Rules(8, 12 + (int) seed % 9);
            Code secret = rules.randomCode(RandomPositions.random(seed));
            Position position = RandomPositions.partlyForgotten(
                    RandomPositions.honest(rules, 14, RandomPositions.random(seed)), seed);

            assertThat(Solver.smallest(position, Budget.unlimited()).orElseThrow())
                    .as("seed " + seed)
                    .isLessThanOrEqualTo(secret)
                    .matches(position::allows);
        }
    }
}
