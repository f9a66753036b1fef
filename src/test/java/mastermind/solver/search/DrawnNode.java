package mastermind.solver.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.testing.BruteForce;
import mastermind.testing.RandomPositions;

/** A node from the middle of a search on a small board, with exactly the codes that it stands for. */
record DrawnNode(Node node, List<Code> codes) {
    static DrawnNode draw(long seed) {
        Random random = RandomPositions.random(seed);
        Position position = seed % 2 == 0
                ? RandomPositions.honestOrNot(seed)
                : RandomPositions.honest(new Rules(4, 7, seed % 3 > 0), 1 + random.nextInt(4), random);
        Node node = Node.root(position);
        List<Code> codes = new ArrayList<>(BruteForce.fitting(position));
        for (int decisions = random.nextInt(4); decisions > 0; decisions--) {
            int colour = random.nextInt(position.rules().colours());
            int fact = random.nextBoolean()
                    ? PackedFact.holds(random.nextInt(position.rules().pegs()), colour)
                    : PackedFact.exceeds(
                            colour, random.nextInt(Math.min(2, position.rules().pegs())));
            boolean value = random.nextInt(3) == 0;
            if (value) {
                node.affirm(fact);
            } else {
                node.deny(fact);
            }
            codes.removeIf(code -> isTrue(fact, code) != value);
        }
        return new DrawnNode(node, codes);
    }

    DrawnNode copy() {
        return new DrawnNode(node.copy(), codes);
    }

    static boolean isTrue(int fact, Code code) {
        return PackedFact.isCount(fact)
                ? code.count(PackedFact.colour(fact)) > PackedFact.index(fact)
                : code.colourAt(PackedFact.index(fact)) == PackedFact.colour(fact);
    }

    static boolean keepsTo(Node node, Code code) {
        return IntStream.range(0, code.pegs()).allMatch(slot -> node.mayHold(slot, code.colourAt(slot)))
                && IntStream.range(0, node.least.length)
                        .allMatch(colour ->
                                node.least[colour] <= code.count(colour) && code.count(colour) <= node.most[colour]);
    }

    /** Whether a narrowing, which says if any code may be left, has kept every code. */
    boolean survive(boolean alive) {
        return codes.stream().allMatch(code -> alive && keepsTo(node, code));
    }

    int openFacts() {
        return IntStream.range(0, node.least.length)
                .map(colour -> Integer.bitCount(node.slotsOf[colour] & node.emptySlots)
                        + node.most[colour]
                        - node.least[colour])
                .sum();
    }
}
