package mastermind.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.solver.search.Budget;
import mastermind.testing.BruteForce;
import mastermind.testing.RandomPositions;
import mastermind.testing.Texts;
import mastermind.testing.Verdicts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolverTest {
    @Test
    void agreesWithBruteForceOnSmallBoards() {
        for (long seed = 0; seed < 2500; seed++) {
            Position position = RandomPositions.honestOrNot(seed);

            assertThat(Verdicts.of(position, Budget.unlimited()))
                    .as("seed " + seed)
                    .isEqualTo(BruteForce.verdict(position));
        }
    }

    /** Small boards never reach the weighted search, so it is checked where a planted secret bounds the answer. */
    @Test
    void neverAccusesAnHonestMakerNorPassesOverTheSecretOnLargeBoards() {
        for (long seed = 0; seed < 600; seed++) {
            Random random = RandomPositions.random(seed);
            int pegs = 6 + random.nextInt(7);
            Rules rules = new Rules(pegs, pegs + random.nextInt(seed % 2 == 0 ? 12 : 88), seed % 3 > 0);
            Code secret = rules.randomCode(RandomPositions.random(~seed));
            Position position = RandomPositions.honest(rules, 3 + random.nextInt(35), RandomPositions.random(~seed));

            Code smallest = Solver.smallest(position, Budget.unlimited()).orElseThrow();

            assertThat(smallest)
                    .as("seed " + seed)
                    .isLessThanOrEqualTo(secret)
                    .matches(position::allows)
                    .matches(rules::allowsSecret);
        }
    }

    @Test
    void aStoppedSearchIsUndecidedEvenWhereTheMakerCheats() {
        Position cheating = RandomPositions.rotations(8);
        for (int checks : new int[] {0, 1, 5}) {
            AtomicInteger left = new AtomicInteger(checks);

            assertThat(Verdicts.of(cheating, Budget.until(() -> left.getAndDecrement() <= 0)))
                    .isEqualTo(new Verdict.Undecided());
        }
        assertThat(Verdicts.of(cheating, Budget.unlimited())).isEqualTo(new Verdict.Contradictory());
    }

    @Test
    void aVerdictIsMatchedByItsKind() {
        Stream<Verdict> verdicts =
                Stream.of(new Verdict.Consistent(Code.of(3)), new Verdict.Contradictory(), new Verdict.Undecided());

        assertThat(verdicts.map(verdict -> verdict.match(Code::toString, () -> "no", () -> "unknown")))
                .containsExactly("[3]", "no", "unknown");
    }

    /** A guard against regressions that no clock can upset. Each ceiling is about half as much again as is needed. */
    @ParameterizedTest
    @CsvSource({
        "closing, 200",
        "dense, 33000",
        "full, 260",
        "midgame, 21000",
        "opening, 10000",
        "selfplay, 20000",
        "shuffles, 2500",
        "slowest, 96000",
        "sweep, 24000",
        "traps, 300",
        "whites, 10000",
        "wide, 66000"
    })
    void needsNoMoreStepsThanItUsedTo(String family, long ceiling) {
        Budget budget = Budget.unlimited();

        Texts.positions(family).forEach(position -> Verdicts.of(position, budget));

        assertThat(budget.steps()).isBetween(ceiling / 4, ceiling);
    }
}
