package mastermind.solver.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.testing.BruteForce;
import mastermind.testing.RandomPositions;
import org.junit.jupiter.api.Test;

class MatchingTest {
    /** Rows seldom leave a problem that needs an augmenting path, so the bounds are drawn directly. */
    @Test
    void fillsTheSlotsExactlyWhenSomeCodeKeepsToTheBounds() {
        Rules rules = new Rules(5, 5);
        List<Code> codes = BruteForce.codes(rules);
        int impossible = 0;
        for (long seed = 0; seed < 3000; seed++) {
            Node node = randomBounds(rules, RandomPositions.random(seed));
            if (node.settle()) {
                Matching matching = new Matching(rules);
                boolean filled = matching.fill(node);
                impossible += filled ? 0 : 1;

                assertThat(filled ? Stream.of(matching.code()) : codes.stream())
                        .as("seed " + seed)
                        .allMatch(code -> DrawnNode.keepsTo(node, code) == filled);
            }
        }
        assertThat(impossible).isGreaterThan(5);
    }

    @Test
    void threeColoursThatMustOccurDoNotFitInTwoSlots() {
        Rules rules = new Rules(4, 6);
        Node node = Node.root(Position.none(rules));
        for (int colour = 0; colour < 3; colour++) {
            node.atLeast(colour, 1);
            node.ban(2, colour);
            node.ban(3, colour);
        }

        assertThat(node.settle()).isTrue();
        assertThat(new Matching(rules).fill(node)).isFalse();
    }

    private static Node randomBounds(Rules rules, Random random) {
        Node node = Node.root(Position.none(rules));
        for (int colour = 0; colour < rules.colours(); colour++) {
            node.atMost(colour, random.nextInt(5) == 0 ? 2 : 1);
            node.atLeast(colour, random.nextInt(2));
            for (int slot = 0; slot < rules.pegs(); slot++) {
                if (random.nextInt(5) < 2) {
                    node.ban(slot, colour);
                }
            }
        }
        return node;
    }
}
