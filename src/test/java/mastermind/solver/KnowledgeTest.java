package mastermind.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mastermind.rules.Board;
import mastermind.rules.Clues;
import mastermind.rules.Code;
import mastermind.solver.reason.Deduction;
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

    @Test
    void aDeductionFollowsFromItsRowsAndNeedsEachOfThem() {
        Set<Deduction.Kind> kinds = EnumSet.noneOf(Deduction.Kind.class);
        for (long seed = 0; seed < 400; seed++) {
            Clues clues = RandomClues.honestOrNot(seed);
            Optional<Deduction> found = Knowledge.of(clues, Budget.unlimited())
                    .flatMap(known -> Deduction.find(clues, 0, known, Budget.unlimited()));
            if (found.isPresent()) {
                Deduction deduction = found.get();
                Clues proof = clues.only(deduction.rows());
                kinds.add(deduction.kind());

                assertThat(BruteForce.fitting(proof)).as("seed " + seed).allMatch(code -> holds(deduction, code));
                for (int row = 0; row < proof.size(); row++) {
                    assertThat(BruteForce.fitting(proof.without(row)))
                            .as("seed " + seed)
                            .anyMatch(code -> !holds(deduction, code));
                }
            }
        }
        assertThat(kinds).containsExactly(Deduction.Kind.values());
    }

    @Test
    void aSettledSlotIsFoundWhereverItIsAndTheRulesAloneAreNoDeduction() {
        assertThat(deduce("11 0 0 / 12 1 0")).contains(new Deduction(Deduction.Kind.SLOT_HOLDS, 1, 1, List.of(0, 1)));
        assertThat(deduce("colours: 3 / repeats: no / 123 0 3").orElseThrow().kind())
                .isEqualTo(Deduction.Kind.SLOT_LACKS);
        assertThat(deduce("pegs: 2 / colours: 1")).isEmpty();
    }

    @Test
    void aColourThatIsOutOfALaterSlotAloneIsADeduction() {
        assertThat(deduce("colours: 3 / 1 1 2 | 1 0"))
                .contains(new Deduction(Deduction.Kind.SLOT_LACKS, 0, 2, List.of(0)));
    }

    @Test
    void theDeductionWithTheShortestProofIsOffered() {
        assertThat(deduce("1122 1 0 / 2222 0 0 / 3333 1 0"))
                .contains(new Deduction(Deduction.Kind.COLOUR_IN, 2, 0, List.of(2)));
    }

    private static Optional<Deduction> deduce(String text) {
        Clues clues = Texts.clues(text);
        return Deduction.find(clues, 0, Knowledge.of(clues, Budget.unlimited()).orElseThrow(), Budget.unlimited());
    }

    private static boolean holds(Deduction deduction, Code code) {
        return switch (deduction.kind()) {
            case SLOT_HOLDS -> code.colourAt(deduction.slot()) == deduction.colour();
            case SLOT_LACKS -> code.colourAt(deduction.slot()) != deduction.colour();
            case COLOUR_IN -> code.count(deduction.colour()) > 0;
            case COLOUR_OUT -> code.count(deduction.colour()) == 0;
        };
    }
}
