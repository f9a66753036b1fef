package mastermind.solver.search;

import java.util.Optional;
import java.util.function.IntPredicate;
import mastermind.rules.Code;
import mastermind.rules.Position;
import org.jspecify.annotations.Nullable;

/**
 * This class answers one question, many times over: is there a code within this node? It searches depth first. For a
 * few steps it prunes only with {@link CountingBound}, which settles most questions. Then it adds
 * {@link WeightedBound}, which costs more at each node but needs far fewer nodes.
 */
public final class Search {
    private static final int PLAIN_STEPS = 40;
    /** One round of improving the weights is charged as this many steps, where a node without weights is one step. */
    private static final int STEPS_PER_ROUND = 5;

    private static final int LEAST_ROUNDS = 2;
    private static final int MOST_ROUNDS = 60;
    private static final int STEPS_FOR_A_FURTHER_ROUND = 40;

    private static final int QUICK_FAILURE_STEPS = 30;
    private static final int LEAST_GROUP_STEPS = 400;

    /**
     * After a question about a group of colours gives up, it is asked again once the total cost of the single questions
     * has grown by this factor.
     */
    private static final int GROUP_BACKOFF = 8;

    private static final long NO_LIMIT = Long.MAX_VALUE / 2;

    private enum Outcome {
        FOUND,
        NONE,
        GAVE_UP
    }

    private final Tallies tallies;
    private final Budget budget;
    private final CountingBound counting;
    private final Matching matching;
    private final Branching branching;
    private final NodeStack nodes;
    private @Nullable WeightedBound weighted;
    private long lastStep;

    /** Creates a search for questions about the root and the nodes that are made from it. */
    public Search(Node root, Budget budget) {
        tallies = root.tallies;
        this.budget = budget;
        counting = new CountingBound(tallies);
        matching = new Matching(tallies.rules);
        branching = new Branching(tallies);
        nodes = new NodeStack(tallies);
    }

    /** Returns some code that fits the clues, which need not be the smallest, or nothing if none fits. */
    public static Optional<Code> anyCode(Position position, Budget budget) {
        Node root = Node.root(position);
        return new Search(root, budget).find(root);
    }

    /** Draws the cheap consequences of a change to the node, once for all the questions that start from it. */
    public void narrow(Node node) {
        counting.narrow(node);
    }

    /** Returns a code within the node, or nothing if it has none. The node is not changed. */
    public Optional<Code> find(Node node) {
        nodes.copyTo(0, node);
        return askTop(NO_LIMIT) == Outcome.FOUND ? Optional.of(matching.code()) : Optional.empty();
    }

    /**
     * Returns a code that has one of the wanted colours in the slot, or nothing if there is none. The lowest colours
     * are tried first, but the code need not have the lowest possible one. Colours that prove impossible in the slot
     * may be banned from the node.
     *
     * <p>Asking about each colour separately has a steady cost but repeats work. Asking about all the wanted colours at
     * once is often far quicker and sometimes far slower. The two are therefore alternated, and the question about the
     * group gets a limit on steps that follows from the cost of the last single question.
     */
    public Optional<Code> findAmong(Node node, int slot, IntPredicate wanted) {
        long spent = 0;
        long nextGroupAt = 0;
        for (int colour = node.nextColour(slot, 0); colour >= 0; colour = node.nextColour(slot, colour + 1)) {
            if (!wanted.test(colour)) {
                continue;
            }
            long before = budget.steps();
            nodes.copyTo(0, node).place(slot, colour);
            if (askTop(NO_LIMIT) == Outcome.FOUND) {
                return Optional.of(matching.code());
            }
            node.ban(slot, colour);
            narrow(node);
            long cost = budget.steps() - before;
            spent += cost;
            if (spent >= nextGroupAt) {
                Outcome outcome = askGroup(node, slot, wanted, cost);
                if (outcome != Outcome.GAVE_UP) {
                    return outcome == Outcome.FOUND ? Optional.of(matching.code()) : Optional.empty();
                }
                nextGroupAt = GROUP_BACKOFF * spent + LEAST_GROUP_STEPS;
            }
        }
        return Optional.empty();
    }

    private Outcome askGroup(Node node, int slot, IntPredicate wanted, long costOfOne) {
        Node group = nodes.copyTo(0, node);
        for (int colour = group.nextColour(slot, 0); colour >= 0; colour = group.nextColour(slot, colour + 1)) {
            if (!wanted.test(colour)) {
                group.ban(slot, colour);
            }
        }
        return askTop(LEAST_GROUP_STEPS + costOfOne * group.choices(slot) / 2);
    }

    /**
     * Searches the node at the top of the stack for about {@code steps} steps at most. It takes a few steps without
     * weights, and then starts the weighted search, which keeps what those steps ruled out at the top node.
     */
    private Outcome askTop(long steps) {
        long end = budget.steps() + steps;
        lastStep = budget.steps() + PLAIN_STEPS;
        Outcome outcome = descend(0, null);
        if (outcome == Outcome.GAVE_UP) {
            if (weighted == null) {
                weighted = new WeightedBound(tallies);
            }
            lastStep = end;
            Node top = nodes.at(0);
            // While there are spare pegs, few of the equations are exact, so parity is checked only when there are
            // none.
            boolean refuted = !top.settle() || (top.sparePegs == 0 && !Parity.allows(top, weighted.equations));
            outcome = refuted ? Outcome.NONE : descend(0, weighted);
        }
        if (outcome == Outcome.FOUND) {
            branching.remember(matching.code());
        }
        return outcome;
    }

    private Outcome descend(int depth, @Nullable WeightedBound odds) {
        Node node = nodes.at(depth);
        int rounds = LEAST_ROUNDS;
        while (budget.steps() <= lastStep) {
            budget.spend(odds == null ? 1 : STEPS_PER_ROUND * rounds);
            if (!counting.narrow(node) || (odds != null && !odds.narrow(node, depth, rounds))) {
                return Outcome.NONE;
            }
            int fact = odds == null ? branching.promisingFact(node) : branching.doubtfulFact(node, odds);
            if (fact == Branching.NONE) {
                if (!matching.fill(node)) {
                    return Outcome.NONE;
                }
                if (!tallies.excluded.contains(matching.code())) {
                    return Outcome.FOUND;
                }
                if (node.emptySlots == 0) {
                    return Outcome.NONE;
                }
                fact = Branching.anyPlacing(node);
            }
            long before = budget.steps();
            nodes.copyTo(depth + 1, node).affirm(fact);
            Outcome outcome = descend(depth + 1, odds);
            if (outcome != Outcome.NONE) {
                return outcome;
            }
            if (odds != null && budget.steps() - before <= QUICK_FAILURE_STEPS) {
                branching.failedQuickly(fact);
            }
            node.deny(fact);
            // After a costly failure, more rounds are spent on the weights, because better weights are likely to save
            // as much work in the next branch.
            rounds = (int) Math.min(MOST_ROUNDS, LEAST_ROUNDS + (budget.steps() - before) / STEPS_FOR_A_FURTHER_ROUND);
        }
        return Outcome.GAVE_UP;
    }
}
