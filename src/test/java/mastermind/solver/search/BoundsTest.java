package mastermind.solver.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import mastermind.rules.Code;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** A whole search on a small board ends before it needs the weights, so each bound is put to brute force directly. */
@Tag("slow")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class BoundsTest {
    /** By seed. They are drawn once, since listing their codes is slow, and each test narrows a copy. */
    private final List<DrawnNode> nodes =
            LongStream.range(0, 1200).mapToObj(DrawnNode::draw).toList();

    @Test
    void propagationLosesNoCodeAndLeavesNothingToDraw() {
        for (int seed = 0; seed < nodes.size(); seed++) {
            DrawnNode drawn = nodes.get(seed).copy();
            Node node = drawn.node();

            boolean alive = node.settle();

            assertThat(drawn.survive(alive)).as("seed " + seed).isTrue();
            if (alive) {
                assertThat(IntStream.range(0, node.tallies.size))
                        .as("seed " + seed)
                        .allMatch(tally -> isAtRest(node, tally));
                assertThat(IntStream.range(0, node.least.length))
                        .as("seed " + seed)
                        .allMatch(colour -> agrees(node, colour));
                assertThat(IntStream.range(0, node.tallies.rules.pegs()))
                        .as("seed " + seed)
                        .allMatch(slot ->
                                Bits.has(node.emptySlots, slot) ? node.choices(slot) > 1 : node.choices(slot) == 1);
            }
        }
    }

    @Test
    void everyCodeOfANodeMeetsItsEquations() {
        for (int seed = 0; seed < nodes.size(); seed++) {
            DrawnNode drawn = nodes.get(seed).copy();
            if (drawn.node().settle()) {
                Equations equations = new Equations(drawn.node().tallies);

                equations.describe(drawn.node());

                assertThat(drawn.codes())
                        .as("seed " + seed)
                        .allMatch(code ->
                                IntStream.range(0, equations.size).allMatch(each -> meets(code, equations, each)));
            }
        }
    }

    @Test
    void countingAndThenWeightsLoseNoCodeAndEachFindsMore() {
        int narrowedByCounting = 0;
        int narrowedByWeights = 0;
        for (int seed = 0; seed < nodes.size(); seed++) {
            DrawnNode drawn = nodes.get(seed).copy();
            Node node = drawn.node();
            if (node.settle()) {
                int settled = drawn.openFacts();
                boolean alive = new CountingBound(node.tallies).narrow(node);
                assertThat(drawn.survive(alive)).as("counting, seed " + seed).isTrue();
                int counted = drawn.openFacts();
                narrowedByCounting += counted < settled ? 1 : 0;

                WeightedBound weights = new WeightedBound(node.tallies);
                for (int depth = 0; alive && depth < 2; depth++) {
                    alive = weights.narrow(node, depth, 30);
                    assertThat(drawn.survive(alive)).as("weights, seed " + seed).isTrue();
                    assertThat(alive && node.failed)
                            .as("a failure is reported, seed " + seed)
                            .isFalse();
                }
                narrowedByWeights += drawn.openFacts() < counted ? 1 : 0;
            }
        }
        assertThat(narrowedByCounting).isGreaterThan(55);
        assertThat(narrowedByWeights).isGreaterThan(150);
    }

    private static boolean isAtRest(Node node, int tally) {
        int open = Integer.bitCount(node.open[tally]);
        return open == 0 ? node.need[tally] == 0 : node.need[tally] > 0 && node.need[tally] < open;
    }

    private static boolean agrees(Node node, int colour) {
        int placed = node.placed(colour);
        int room = Integer.bitCount(node.slotsOf[colour]);
        int least = node.least[colour];
        int most = node.most[colour];
        boolean hasPegsToGrow = Math.min(most - least, node.tallies.mostCopies) <= node.sparePegs;
        return placed <= least
                && most <= room
                && hasPegsToGrow
                && (placed == room || (placed < most && least < room))
                && (least < most) == (node.nextUndecidedColour(colour) == colour);
    }

    private static boolean meets(Code code, Equations equations, int equation) {
        long sum = Arrays.stream(equations.terms, equations.firstTerm[equation], equations.firstTerm[equation + 1])
                .filter(term -> DrawnNode.isTrue(equations.factOf[term / 2], code) == (term % 2 == 0))
                .count();
        return equations.exact[equation] ? sum == equations.target[equation] : sum <= equations.target[equation];
    }
}
