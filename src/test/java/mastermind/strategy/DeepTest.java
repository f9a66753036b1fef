package mastermind.strategy;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import mastermind.rules.Board;
import mastermind.rules.Clue;
import mastermind.rules.Clues;
import mastermind.rules.Code;
import mastermind.solver.search.Budget;
import mastermind.strategy.guess.LookAhead;
import mastermind.testing.BruteForce;
import mastermind.testing.ChildJava;
import mastermind.testing.RandomClues;
import mastermind.testing.Run;
import mastermind.testing.Texts;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeepTest {
    private static long total(Board board, Strategy strategy) {
        return new Evaluator(new Adviser(), strategy, Optional.empty(), Budget.unlimited(), done -> {})
                .overEverySecret(board)
                .total();
    }

    /** The optima are those of mmstrat. */
    @ParameterizedTest
    @CsvSource({"3, 7, true, 1474", "3, 8, true, 2359", "5, 4, true, 3954", "4, 7, false, 3639", "3, 10, false, 3575"})
    void itComesWithinAFewGuessesOfTheOptimumWhichIsAlsoProved(int pegs, int colours, boolean repeats, long optimum) {
        Board board = new Board(pegs, colours, repeats);

        assertThat(total(board, Strategy.DEEP)).isBetween(optimum, optimum + optimum / 300);
        if (board.hasAtMost(600)) {
            assertThat(total(board, Strategy.OPTIMAL)).isEqualTo(optimum);
        }
    }

    @Test
    void theExpectedGuessesAfterAnyGuessAreReachedAndNeverBelowTheOptimum() {
        Clues clues = Texts.clues("colours: 7 / 112 0 1 / 345 1 0");
        LookAhead deep = LookAhead.of(clues, BruteForce.fitting(clues), Budget.unlimited())
                .orElseThrow();
        List<Code> codes = BruteForce.fitting(clues);
        Random random = RandomClues.random(1);

        for (int trial = 0; trial < 20; trial++) {
            Code guess = clues.board().randomCode(random);
            assertThat(deep.expectedGuesses(guess, Budget.unlimited()))
                    .isCloseTo(optimalTotal(clues, codes, guess) / (double) codes.size(), Offset.offset(1e-9))
                    .isGreaterThanOrEqualTo(deep.expectedGuesses(deep.best(), Budget.unlimited()));
        }
    }

    private static final Adviser OPTIMAL = new Adviser();

    private static int optimalTotal(Clues clues, List<Code> codes, Code guess) {
        return codes.size()
                + guess.divide(codes, clues.board()).entrySet().stream()
                        .filter(part -> !part.getValue().contains(guess))
                        .mapToInt(part -> {
                            Clues next = clues.with(new Clue(guess, part.getKey()));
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
        new Adviser(shares::add).guess(Clues.none(new Board(3, 7)), Strategy.OPTIMAL, Budget.unlimited());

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
