package mastermind.solver.count;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Fact;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.solver.search.Budget;

/**
 * This class counts exactly the codes that fit marks and known facts alone, on a board of any size.
 *
 * <p>The colours that the facts single out are placed one at a time, while a table records the number of ways to fill
 * each set of slots. The other colours are called <em>plain</em>. They fill the remaining slots, and the number of ways
 * to do that is a simple product.
 */
final class FactCount {
    private final Rules rules;
    private final int[] slotsOf;
    private final int[] least;
    private final int[] most;

    private FactCount(Rules rules, Stream<Fact> facts) {
        this.rules = rules;
        slotsOf = new int[rules.colours()];
        least = new int[slotsOf.length];
        most = new int[slotsOf.length];
        Arrays.fill(slotsOf, (1 << rules.pegs()) - 1);
        Arrays.fill(most, rules.mostCopies());
        facts.forEach(this::add);
    }

    /**
     * Returns the number of codes that fit. The result is empty if some row's feedback is not marks, or if the ways to
     * place the colours that are not plain overflow a {@code long}.
     */
    static Optional<BigInteger> of(Position position, Budget budget) {
        if (!position.rows().stream().allMatch(clue -> clue.feedback().isMarks())) {
            return Optional.empty();
        }
        Stream<Fact> marked = position.rows().stream().flatMap(clue -> clue.markedFacts(position.rules()).stream());
        try {
            return Optional.of(new FactCount(position.rules(), Stream.concat(position.givenFacts().stream(), marked))
                    .count(budget));
        } catch (ArithmeticException overflow) {
            return Optional.empty();
        }
    }

    private void add(Fact fact) {
        int colour = fact.colour();
        switch (fact.kind()) {
            case HOLDS ->
                Arrays.setAll(
                        slotsOf, other -> other == colour ? slotsOf[other] : slotsOf[other] & ~(1 << fact.slot()));
            case LACKS -> slotsOf[colour] &= ~(1 << fact.slot());
            case AT_LEAST -> least[colour] = Math.max(least[colour], fact.copies());
            case AT_MOST -> most[colour] = Math.min(most[colour], fact.copies());
        }
    }

    private BigInteger count(Budget budget) {
        Set<Integer> plain = plainColours();
        long[] ways = new long[1 << rules.pegs()];
        ways[0] = 1;
        for (int colour = 0; colour < rules.colours(); colour++) {
            if (!plain.contains(colour) && (least[colour] > 0 || most[colour] > 0)) {
                budget.spend(rules.pegs() * (1 + ways.length / 1024));
                ways = dealt(ways, colour);
            }
        }
        long[] choices = IntStream.range(0, rules.pegs())
                .mapToLong(slot -> plain.stream()
                        .filter(colour -> (slotsOf[colour] >> slot & 1) != 0)
                        .count())
                .toArray();
        BigInteger sum = BigInteger.ZERO;
        for (int taken = 0; taken < ways.length; taken++) {
            BigInteger codes = BigInteger.valueOf(ways[taken]);
            for (int slot = 0, used = 0; slot < choices.length && codes.signum() > 0; slot++) {
                if ((taken >> slot & 1) == 0) {
                    codes = codes.multiply(
                            BigInteger.valueOf(Math.max(0, choices[slot] - (rules.secretRepeats() ? 0 : used++))));
                }
            }
            sum = sum.add(codes);
        }
        return sum;
    }

    /**
     * Returns the plain colours, which are those whose number of copies is limited only by the rules. If the secret has
     * no repeats, plain colours must also all be allowed in the same slots, so the largest such group is taken.
     */
    private Set<Integer> plainColours() {
        return IntStream.range(0, rules.colours())
                .filter(colour -> least[colour] == 0 && most[colour] == rules.mostCopies())
                .boxed()
                .collect(Collectors.groupingBy(
                        colour -> rules.secretRepeats() ? 0 : slotsOf[colour], Collectors.toSet()))
                .values()
                .stream()
                .max(Comparator.comparingInt(Set::size))
                .orElse(Set.of());
    }

    /**
     * Adds one colour to the table. Both {@code ways} and the result are indexed by a set of slots, and hold the number
     * of ways to fill exactly that set with the colours so far.
     */
    private long[] dealt(long[] ways, int colour) {
        boolean bounded = most[colour] < Integer.bitCount(slotsOf[colour]);
        // If the colour has no effective upper limit, the last table stands for that many copies or more.
        long[][] byCopies = new long[(bounded ? most[colour] : least[colour]) + 1][ways.length];
        byCopies[0] = ways;
        for (int slots = slotsOf[colour]; slots != 0; slots &= slots - 1) {
            int slot = Integer.lowestOneBit(slots);
            for (int copies = byCopies.length - (bounded ? 2 : 1); copies >= 0; copies--) {
                long[] more = byCopies[Math.min(copies + 1, byCopies.length - 1)];
                for (int set = slot; set < ways.length; set = (set + 1) | slot) {
                    more[set] = Math.addExact(more[set], byCopies[copies][set ^ slot]);
                }
            }
        }
        long[] next = new long[ways.length];
        Arrays.stream(byCopies)
                .skip(least[colour])
                .forEach(enough -> Arrays.setAll(next, set -> Math.addExact(next[set], enough[set])));
        return next;
    }
}
