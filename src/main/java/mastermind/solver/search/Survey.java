package mastermind.solver.search;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import mastermind.rules.Code;
import mastermind.rules.Position;
import org.jspecify.annotations.Nullable;

/**
 * This class samples the search tree level by level, and keeps a bounded number of nodes, called the width, at each
 * level. A node that survives with probability p stands for 1/p nodes, so the weights of the codes that come out sum to
 * an unbiased estimate of the number of codes. An estimate of each node's count decides only which nodes are likely to
 * survive, so a poor one adds variance but no bias.
 */
public final class Survey {
    /** A draw is a code that fits, and its weight is the number of codes that it stands for. */
    public record Draw(Code code, double weight) {}

    /**
     * A walker is a node that the survey has reached.
     *
     * @param weight the number of nodes that it stands for
     * @param promise the score in proportion to which it survives thinning
     * @param fit the weights of its {@link FittedCount}, or an empty array if the survey has none
     */
    @SuppressWarnings("ArrayRecordComponent") // Walkers are never compared.
    private record Walker(Node node, double weight, double promise, double[] fit) {}

    private static final int SWEEPS = 2;
    private static final int SWEEPS_AT_ROOT = 40;
    /**
     * A fitted promise is raised to this power, so that a node whose count is underestimated still has a fair chance to
     * survive.
     */
    private static final double CAUTION = 0.6;

    private static final double MOST_LOG = 400;

    private final Node root;
    private final Random random;
    private final Budget budget;
    private final CountingBound counting;
    private final Branching branching;
    private final @Nullable FittedCount fitted;
    private final double[] rootFit;

    /**
     * This is true if a pass starts from many copies of the root. Marks and known facts leave no tally to branch on, so
     * a pass from one copy would draw only one code.
     */
    private final boolean startsOften;

    private final Deque<Node> spareNodes = new ArrayDeque<>();
    /**
     * This holds the walkers by level. A walker's level is the number of true facts that it still lacks, which is its
     * spare pegs plus its empty slots.
     */
    private final List<List<Walker>> levels = new ArrayList<>();

    /**
     * Creates a survey that is guided by {@link RoughCount}. It is quick, but can miss most of the codes where many
     * rows overlap. Seeds are replayed through it, so its draws must stay as they are.
     */
    public Survey(Position position, Random random, Budget budget) {
        this(position, false, random, budget);
    }

    /**
     * Returns a survey that is guided by {@link FittedCount}, and that branches on blacks as readily as on totals. Each
     * node costs several times as much as in the quick survey.
     */
    public static Survey fitted(Position position, Random random, Budget budget) {
        return new Survey(position, true, random, budget);
    }

    private Survey(Position position, boolean fits, Random random, Budget budget) {
        root = Node.root(position);
        fitted = fits ? new FittedCount(root.tallies) : null;
        rootFit = fitted == null ? new double[0] : fitted.evenWeights();
        if (fitted != null && root.settle()) {
            fitted.logOf(root, rootFit, SWEEPS_AT_ROOT);
        }
        startsOften = position.informative().rows().stream()
                        .allMatch(clue -> clue.feedback().isMarks())
                && (position.rules().hasMarks() || !position.givenFacts().isEmpty());
        this.random = random;
        this.budget = budget;
        counting = new CountingBound(root.tallies);
        branching = new Branching(root.tallies);
        for (int level = 0; level <= 2 * position.rules().pegs(); level++) {
            levels.add(new ArrayList<>());
        }
    }

    /**
     * Makes one independent pass that keeps about {@code width} nodes at each level, and returns its draws. It may find
     * nothing although codes exist.
     */
    public List<Draw> run(int width) {
        List<Draw> draws = new ArrayList<>();
        int starts = startsOften ? width : 1;
        for (int start = 0; start < starts; start++) {
            admit(copy(root), 1.0 / starts, rootFit);
        }
        for (int level = levels.size() - 1; level >= 0; level--) {
            for (Walker walker : thin(levels.get(level), width)) {
                int tally = fitted == null
                        ? branching.tightestTally(walker.node())
                        : branching.tightestTally(walker.node(), 1);
                if (tally == Branching.NONE) {
                    finish(walker).ifPresent(draws::add);
                } else {
                    expand(walker, tally);
                }
                spareNodes.push(walker.node());
            }
            levels.get(level).clear();
        }
        return draws;
    }

    private Node copy(Node source) {
        return spareNodes.isEmpty() ? source.copy() : spareNodes.pop().copyFrom(source);
    }

    private void admit(Node node, double weight, double[] parentFit) {
        budget.spend(1);
        if (counting.narrow(node)) {
            int level = node.sparePegs + Integer.bitCount(node.emptySlots);
            double[] fit = parentFit.clone();
            double promise = fitted == null
                    ? weight * RoughCount.of(node)
                    : StrictMath.exp(CAUTION
                            * Math.max(
                                    -MOST_LOG,
                                    Math.min(MOST_LOG, StrictMath.log(weight) + fitted.logOf(node, fit, SWEEPS))));
            levels.get(level).add(new Walker(node, weight, promise, fit));
        } else {
            spareNodes.push(node);
        }
    }

    /** Splits a node by which of the tally's open facts is the first true one. */
    private void expand(Walker walker, int tally) {
        Node node = walker.node();
        int need = node.need[tally];
        while (node.need[tally] == need) {
            int fact = branching.promisingFact(node, tally);
            Node child = copy(node);
            child.affirm(fact);
            admit(child, walker.weight(), walker.fit());
            node.deny(fact);
            if (!node.settle()) {
                return;
            }
        }
        admit(copy(node), walker.weight(), walker.fit());
    }

    /**
     * Returns about {@code width} of the walkers, chosen by systematic sampling. A walker's chance to survive is in
     * proportion to its promise, but at most 1, and a survivor's weight is divided by that chance.
     */
    private List<Walker> thin(List<Walker> walkers, int width) {
        if (walkers.size() <= width) {
            return walkers;
        }
        double bar = barFor(walkers, width);
        List<Walker> kept = new ArrayList<>();
        double position = random.nextDouble();
        for (Walker walker : walkers) {
            double chance = Math.min(1, walker.promise() / bar);
            position += chance;
            if (position >= 1) {
                position--;
                kept.add(new Walker(walker.node(), walker.weight() / chance, walker.promise(), walker.fit()));
            } else {
                spareNodes.push(walker.node());
            }
        }
        return kept;
    }

    /**
     * Returns the promise at or above which a walker is sure to survive. It is chosen so that the chances of all the
     * walkers sum to the width.
     */
    private static double barFor(List<Walker> walkers, int width) {
        double[] promises =
                walkers.stream().mapToDouble(Walker::promise).sorted().toArray();
        double bar = Double.MAX_VALUE;
        double sum = 0;
        for (int last = 0; last < promises.length; last++) {
            sum += promises[last];
            int places = width - (promises.length - 1 - last);
            if (places > 0 && promises[last] <= sum / places) {
                bar = sum / places;
            }
        }
        return bar;
    }

    /**
     * Fills the empty slots of a node whose tallies are all met, at random, and divides the weight by the chance of
     * each choice. The result is empty if the choices lead to no code, or to an excluded one.
     */
    private Optional<Draw> finish(Walker walker) {
        Node node = walker.node();
        double weight = walker.weight();
        while (node.emptySlots != 0) {
            budget.spend(1);
            int slot = Branching.tightestSlot(node);
            double spareShare = RoughCount.spareShare(node);
            double sum = 0;
            int chosen = 0;
            double chosenChance = 1;
            for (int colour = node.nextColour(slot, 0); colour >= 0; colour = node.nextColour(slot, colour + 1)) {
                double chance = RoughCount.chanceInOneSlot(node, colour, spareShare);
                sum += chance;
                if (random.nextDouble() * sum < chance) {
                    chosen = colour;
                    chosenChance = chance;
                }
            }
            weight *= sum / chosenChance;
            node.place(slot, chosen);
            if (!node.settle()) {
                return Optional.empty();
            }
        }
        return node.excludedCodes() > 0 ? Optional.empty() : Optional.of(new Draw(node.code(), weight));
    }
}
