package mastermind.solver.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.testing.RandomPositions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParityTest {
    @ParameterizedTest
    @CsvSource({"7, true", "9, true", "10, false", "13, true", "14, false"})
    void rotationsAreSettledInAFewSteps(int pegs, boolean possible) {
        Position position = RandomPositions.rotations(pegs);
        Budget budget = Budget.unlimited();

        assertThat(Search.anyCode(position, budget).isPresent()).isEqualTo(possible);
        assertThat(budget.steps()).isLessThan(5000);
    }

    @Test
    void itNeverRefutesRowsThatHaveACode() {
        for (long seed = 0; seed < 600; seed++) {
            Random random = RandomPositions.random(seed);
            Rules rules = RandomPositions.smallBoard(random, 100_000);
            Node root = Node.root(RandomPositions.honest(rules, random.nextInt(12), random));

            assertThat(root.settle() && Parity.allows(root, new Equations(root.tallies)))
                    .as("seed " + seed)
                    .isTrue();
        }
    }
}
