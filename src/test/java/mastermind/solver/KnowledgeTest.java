package mastermind.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mastermind.rules.Code;
import mastermind.rules.Fact;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.solver.search.Budget;
import mastermind.testing.BruteForce;
import mastermind.testing.RandomPositions;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Test;

class KnowledgeTest {
    @Test
    void theGridAgreesWithBruteForce() {
        for (long seed = 0; seed < 700; seed++) {
            Position position = RandomPositions.honestOrNot(seed);
            Rules rules = position.rules();
            List<Code> codes = BruteForce.fitting(position);
            List<Set<Integer>> possible = IntStream.range(0, rules.pegs())
                    .mapToObj(slot ->
                            codes.stream().map(code -> code.colourAt(slot)).collect(Collectors.toSet()))
                    .toList();
            Set<Integer> certain = IntStream.range(0, rules.colours())
                    .filter(colour -> codes.stream().allMatch(code -> code.count(colour) > 0))
                    .boxed()
                    .collect(Collectors.toSet());

            assertThat(Knowledge.of(position, Budget.unlimited()))
                    .as("seed " + seed)
                    .isEqualTo(
                            Optional.of(new Knowledge(rules, possible, certain)).filter(known -> !codes.isEmpty()));
        }
    }

    @Test
    void coloursAreOutCertainOrOpen() {
        Knowledge known = Knowledge.of(Texts.position("1122 0 0 / 3333 1 0"), Budget.unlimited())
                .orElseThrow();

        assertThat(IntStream.range(0, 6).filter(colour -> known.has(Fact.out(colour))))
                .hasSize(2);
        assertThat(known.certain()).hasSize(1);
    }
}
