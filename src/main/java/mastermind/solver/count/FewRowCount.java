package mastermind.solver.count;

import java.math.BigInteger;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import mastermind.rules.Feedback;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.solver.search.Budget;
import mastermind.solver.search.Combinations;

/**
 * This class counts exactly the codes that fit at most two rows of whole feedback, on a board of any size.
 *
 * <p>Totals depend only on how often each colour occurs, so the colours are dealt out one at a time. Blacks are found
 * by inclusion and exclusion: some pegs are <em>pinned</em> to a slot where a guess has their colour, and the rest are
 * <em>loose</em> and may stand anywhere. For a row with B blacks, a code with j pinned pegs counts
 * {@code (-1)^(j-B) C(j, B)} times.
 */
final class FewRowCount {
    /**
     * A deal sums up the colours that have been dealt so far: how many pegs they take, how many of those are loose, and
     * the pins and the total for each row. {@code pinnedSlots} keeps only the slots that a later colour could also
     * claim.
     */
    private record Deal(int pinnedSlots, int pegs, int loose, int pins1, int pins2, int total1, int total2) {}

    /**
     * A pinning describes the pegs of one colour that are pinned. A slot where both guesses have the colour can be
     * pinned for either row or for both.
     */
    private record Pinning(int slots, int pegs, int pins1, int pins2) {}

    /**
     * A demand describes one row as it bears on one colour.
     *
     * @param slots the slots in which the row's guess has the colour
     * @param total the number of key pegs that the row has
     * @param stillToCome the most key pegs that the colours not yet dealt can earn in the row
     */
    private record Demand(int slots, int total, int stillToCome) {
        int earned(int copies) {
            return Math.min(copies, Integer.bitCount(slots));
        }

        boolean allows(int soFar) {
            return soFar <= total && soFar + stillToCome >= total;
        }
    }

    private final Position position;
    private final Rules rules;
    private final Budget budget;

    private FewRowCount(Position position, Budget budget) {
        this.position = position;
        this.budget = budget;
        rules = position.rules();
    }

    static BigInteger of(Position position, Budget budget) {
        boolean overfull = position.rows().stream()
                .anyMatch(clue -> clue.feedback().total() > position.rules().pegs());
        return overfull ? BigInteger.ZERO : new FewRowCount(position, budget).count();
    }

    private BigInteger count() {
        Set<Integer> waiting = position.rows().stream()
                .flatMap(clue -> clue.guess().colours().boxed())
                .collect(Collectors.toCollection(TreeSet::new));
        int otherColours = rules.colours() - waiting.size();
        Map<Deal, BigInteger> deals = Map.of(new Deal(0, 0, 0, 0, 0, 0, 0), BigInteger.ONE);
        int contested = 0;
        while (!waiting.isEmpty()) {
            int colour = nextColour(waiting, contested);
            waiting.remove(colour);
            Demand first = demand(0, colour, waiting);
            Demand second = demand(1, colour, waiting);
            Map<Pinning, Long> pinnings = pinnings(first, second, contested | slotsOf(waiting));
            contested = (contested | slotsOf(Set.of(colour))) & slotsOf(waiting);
            deals = deal(deals, pinnings, first, second, contested);
        }
        return deals.entrySet().stream()
                .map(entry -> entry.getValue().multiply(completions(entry.getKey(), otherColours)))
                .reduce(BigInteger.ZERO, BigInteger::add);
    }

    /**
     * Chooses the colour to deal next. A slot is contested while one guess's colour there has been dealt and the
     * other's has not. A colour that settles such slots is preferred, because that keeps the deals few.
     */
    private int nextColour(Set<Integer> waiting, int contested) {
        return Collections.max(waiting, Comparator.comparingInt(colour -> {
            int slots = slotsOf(Set.of(colour));
            return Integer.bitCount(slots & contested) - Integer.bitCount(slots & ~contested);
        }));
    }

    /**
     * Returns every way to pin one colour, with the number of ways that are alike. Only the {@code shared} slots are
     * told apart.
     */
    private static Map<Pinning, Long> pinnings(Demand first, Demand second, int shared) {
        Map<Pinning, Long> pinnings = Map.of(new Pinning(0, 0, 0, 0), 1L);
        for (int slots = first.slots() | second.slots(); slots != 0; slots &= slots - 1) {
            int slot = Integer.lowestOneBit(slots);
            Map<Pinning, Long> next = new HashMap<>(pinnings);
            for (int one = 0; one <= Integer.bitCount(first.slots() & slot); one++) {
                for (int two = 1 - one; two <= Integer.bitCount(second.slots() & slot); two++) {
                    for (Map.Entry<Pinning, Long> old : pinnings.entrySet()) {
                        Pinning pinning = old.getKey();
                        next.merge(
                                new Pinning(
                                        pinning.slots() | (slot & shared),
                                        pinning.pegs() + 1,
                                        pinning.pins1() + one,
                                        pinning.pins2() + two),
                                old.getValue(),
                                Long::sum);
                    }
                }
            }
            pinnings = next;
        }
        return pinnings;
    }

    private Map<Deal, BigInteger> deal(
            Map<Deal, BigInteger> deals, Map<Pinning, Long> pinnings, Demand first, Demand second, int contested) {
        Map<Deal, BigInteger> next = new HashMap<>();
        deals.forEach((deal, ways) -> pinnings.forEach((pinning, alike) -> {
            budget.spend(1);
            int most = Math.min(rules.mostCopies(), rules.pegs() - deal.pegs());
            for (int copies = pinning.pegs(); copies <= most && (pinning.slots() & deal.pinnedSlots()) == 0; copies++) {
                int added = copies - pinning.pegs();
                Deal after = new Deal(
                        (deal.pinnedSlots() | pinning.slots()) & contested,
                        deal.pegs() + copies,
                        deal.loose() + added,
                        deal.pins1() + pinning.pins1(),
                        deal.pins2() + pinning.pins2(),
                        deal.total1() + first.earned(copies),
                        deal.total2() + second.earned(copies));
                if (first.allows(after.total1()) && second.allows(after.total2())) {
                    next.merge(
                            after,
                            ways.multiply(BigInteger.valueOf(alike * Combinations.choose(after.loose(), added))),
                            BigInteger::add);
                }
            }
        }));
        return next;
    }

    /**
     * Returns the number of ways to fill the remaining pegs with colours that no guess holds, multiplied by each row's
     * factor for inclusion and exclusion.
     */
    private BigInteger completions(Deal deal, int otherColours) {
        int rest = rules.pegs() - deal.pegs();
        BigInteger ways = choose(deal.loose() + rest, rest);
        for (int peg = 0; peg < rest; peg++) {
            ways = ways.multiply(
                    BigInteger.valueOf(Math.max(0, rules.secretRepeats() ? otherColours : otherColours - peg)));
        }
        return ways.multiply(sign(0, deal.pins1())).multiply(sign(1, deal.pins2()));
    }

    private BigInteger sign(int row, int pins) {
        int black = score(row).black();
        return (pins - black) % 2 == 0
                ? choose(pins, black)
                : choose(pins, black).negate();
    }

    private Demand demand(int row, int colour, Set<Integer> waiting) {
        return new Demand(slotsOf(row, Set.of(colour)), score(row).total(), Integer.bitCount(slotsOf(row, waiting)));
    }

    /**
     * Returns the row's feedback. If the position has fewer rows, the missing row is treated as one with no pegs that
     * earns nothing.
     */
    private Feedback score(int row) {
        return row < position.size() ? position.row(row).feedback() : Feedback.NONE;
    }

    private int slotsOf(Set<Integer> colours) {
        return slotsOf(0, colours) | slotsOf(1, colours);
    }

    private int slotsOf(int row, Set<Integer> colours) {
        int slots = 0;
        for (int slot = 0; row < position.size() && slot < rules.pegs(); slot++) {
            slots |= colours.contains(position.row(row).guess().colourAt(slot)) ? 1 << slot : 0;
        }
        return slots;
    }

    private static BigInteger choose(int n, int k) {
        return BigInteger.valueOf(Combinations.choose(n, k));
    }
}
