package mastermind.strategy;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.solver.search.Budget;
import mastermind.strategy.guess.LookAhead;
import mastermind.testing.BruteForce;
import mastermind.testing.ChildJava;
import mastermind.testing.RandomPositions;
import mastermind.testing.Run;
import mastermind.testing.Texts;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class DeepTest {
    private static long total(Rules rules, Strategy strategy) {
        return new Evaluator(new Adviser(), strategy, Optional.empty(), Budget.unlimited(), done -> {})
                .overEverySecret(Position.none(rules))
                .total();
    }

    /** The optima are those of mmstrat. */
    @ParameterizedTest
    @CsvSource({"3, 7, true, 1474", "3, 8, true, 2359", "5, 4, true, 3954", "4, 7, false, 3639", "3, 10, false, 3575"})
    void itComesWithinAFewGuessesOfTheOptimumWhichIsAlsoProved(int pegs, int colours, boolean repeats, long optimum) {
        Rules rules = new Rules(pegs, colours, repeats);

        assertThat(total(rules, Strategy.DEEP)).isBetween(optimum, optimum + optimum / 300);
        if (rules.hasAtMost(600)) {
            assertThat(total(rules, Strategy.OPTIMAL)).isEqualTo(optimum);
        }
    }

    @Test
    void theExpectedGuessesAfterAnyGuessAreReachedAndNeverBelowTheOptimum() {
        Position position = Texts.position("colours: 7 / 112 0 1 / 345 1 0");
        LookAhead deep = LookAhead.of(position, BruteForce.fitting(position), LookAhead.DEEP, Budget.unlimited())
                .orElseThrow();
        List<Code> codes = BruteForce.fitting(position);
        Random random = RandomPositions.random(1);

        for (int trial = 0; trial < 20; trial++) {
            Code guess = position.rules().randomCode(random);
            assertThat(deep.expectedGuesses(guess, Budget.unlimited()))
                    .isCloseTo(optimalTotal(position, codes, guess) / (double) codes.size(), Offset.offset(1e-9))
                    .isGreaterThanOrEqualTo(deep.expectedGuesses(deep.best(), Budget.unlimited()));
        }
    }

    private static final Adviser OPTIMAL = new Adviser();

    private static int optimalTotal(Position position, List<Code> codes, Code guess) {
        return codes.size()
                + position.divide(guess, codes).entrySet().stream()
                        .filter(part -> !part.getValue().contains(guess))
                        .mapToInt(part -> {
                            Position next = position.with(new Clue(guess, part.getKey()));
                            return optimalTotal(
                                    next,
                                    part.getValue(),
                                    OPTIMAL.guess(next, Strategy.OPTIMAL, Budget.unlimited())
                                            .orElseThrow());
                        })
                        .sum();
    }

    @Test
    void whereTheCodesCannotBeListedItFallsBackAndSaysSo() {
        Run run = Run.of("10 100 0", "hint", "--strategy", "deep");

        assertThat(run.out()).isEqualTo(Run.of("10 100 0", "hint").out());
        assertThat(run.err()).contains("fell back on best");
    }

    @Test
    void aLongProofReportsHowFarItHasGot() {
        List<Double> shares = new ArrayList<>();
        new Adviser(shares::add).guess(Position.none(new Rules(3, 7)), Strategy.OPTIMAL, Budget.unlimited());

        assertThat(shares).hasSizeGreaterThan(3).isSorted().allMatch(share -> share >= 0 && share < 1);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theWidestBoardThatIsAcceptedFitsInASmallHeap(@TempDir Path folder) throws Exception {
        assertThat(ChildJava.run(
                        folder,
                        "printf 'colours: 66\\n1 1 1 | 0 0' | $JAVA -Xmx256m mastermind.Main hint --strategy minimax"))
                .startsWith("2 3 4")
                .endsWith("exit 0");
    }
}
