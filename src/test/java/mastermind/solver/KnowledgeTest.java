package mastermind.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mastermind.rules.Board;
import mastermind.rules.Clues;
import mastermind.rules.Code;
import mastermind.solver.search.Budget;
import mastermind.testing.BruteForce;
import mastermind.testing.RandomClues;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Test;

class KnowledgeTest {
    @Test
    void theGridAgreesWithBruteForce() {
        for (long seed = 0; seed < 700; seed++) {
            Clues clues = RandomClues.honestOrNot(seed);
            Board board = clues.board();
            List<Code> codes = BruteForce.fitting(clues);
            List<Set<Integer>> possible = IntStream.range(0, board.pegs())
                    .mapToObj(slot ->
                            codes.stream().map(code -> code.colourAt(slot)).collect(Collectors.toSet()))
                    .toList();
            Set<Integer> certain = IntStream.range(0, board.colours())
                    .filter(colour -> codes.stream().allMatch(code -> code.count(colour) > 0))
                    .boxed()
                    .collect(Collectors.toSet());

            assertThat(Knowledge.of(clues, Budget.unlimited()))
                    .as("seed " + seed)
                    .isEqualTo(
                            Optional.of(new Knowledge(board, possible, certain)).filter(known -> !codes.isEmpty()));
        }
    }

    @Test
    void coloursAreOutCertainOrOpen() {
        Knowledge known = Knowledge.of(Texts.clues("1122 0 0 / 3333 1 0"), Budget.unlimited())
                .orElseThrow();

        assertThat(List.of(known.outCount(), known.certain().size(), known.openCount()))
                .containsExactly(2, 1, 3);
    }
}
