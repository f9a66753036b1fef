package mastermind.solver.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import mastermind.rules.Board;
import mastermind.rules.Clues;
import mastermind.rules.Code;
import mastermind.testing.BruteForce;
import mastermind.testing.RandomClues;
import org.junit.jupiter.api.Test;

class MatchingTest {
    /** Rows seldom leave a problem that needs an augmenting path, so the bounds are drawn directly. */
    @Test
    void fillsTheSlotsExactlyWhenSomeCodeKeepsToTheBounds() {
        Board board = new Board(5, 5);
        List<Code> codes = BruteForce.codes(board);
        int impossible = 0;
        for (long seed = 0; seed < 3000; seed++) {
            Node node = randomBounds(board, RandomClues.random(seed));
            if (node.settle()) {
                Matching matching = new Matching(board);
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
        Board board = new Board(4, 6);
        Node node = Node.root(Clues.none(board));
        for (int colour = 0; colour < 3; colour++) {
            node.atLeast(colour, 1);
            node.ban(2, colour);
            node.ban(3, colour);
        }

        assertThat(node.settle()).isTrue();
        assertThat(new Matching(board).fill(node)).isFalse();
    }

    private static Node randomBounds(Board board, Random random) {
        Node node = Node.root(Clues.none(board));
        for (int colour = 0; colour < board.colours(); colour++) {
            node.atMost(colour, random.nextInt(5) == 0 ? 2 : 1);
            node.atLeast(colour, random.nextInt(2));
            for (int slot = 0; slot < board.pegs(); slot++) {
                if (random.nextInt(5) < 2) {
                    node.ban(slot, colour);
                }
            }
        }
        return node;
    }
}
