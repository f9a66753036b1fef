package mastermind.strategy.guess;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import mastermind.rules.Code;
import mastermind.rules.Rules;

/**
 * This class collects the few guesses that look best for a set of codes, one guess ahead. The cost of a guess estimates
 * how many further guesses its parts will need. Guesses of equal cost are mostly the same guess in other colours, so
 * only one guess of each cost is kept.
 */
final class Shortlist implements GuessWalk.Visitor {
    /** Costs are in fixed point, and this is the cost of one guess in one game. */
    static final int GUESS = 256;

    /** Trying a guess costs about this many scorings, in addition to one for each code. */
    static final int OVERHEAD = 20;

    private static final int CODES_TRIED = 40;

    /** A good guess divides a set about as well as an even split over this share of all the feedbacks. */
    private static final double USEFUL_FEEDBACKS = 0.65;

    final Columns columns;

    private final Rules rules;
    private final List<Code> codes;
    private final int[] steps;
    private final int length;
    private final int[] parts;
    private final short[][] feedbacks;
    private final NavigableMap<Integer, Code> best = new TreeMap<>();
    private int limit = Integer.MAX_VALUE;
    private long scorings;
    private boolean keepsTies;

    Shortlist(Rules rules, List<Code> codes, int[] steps, int length) {
        this.rules = rules;
        this.codes = codes;
        this.steps = steps;
        this.length = length;
        columns = Columns.of(rules, codes);
        parts = columns.newParts();
        feedbacks = new short[rules.pegs()][codes.size()];
    }

    /**
     * Returns an array whose entry n is what one more code adds to the cost of a part of n codes. That cost estimates
     * the guesses that the part needs beyond one for each code.
     */
    static int[] steps(Rules rules, int codes) {
        double logParts = StrictMath.log(Math.max(2, USEFUL_FEEDBACKS * (Columns.feedbackCount(rules) - 1)));
        // In a small part, each code but one needs about two guesses. In a large part, each code needs one more guess
        // for each time that the part must be divided.
        IntUnaryOperator excess = size -> size < 2
                ? 0
                : (int) (GUESS
                        * Math.max(
                                (size - 1) * Math.min(1.1, 1 + (size - 2) / 64.0),
                                size * StrictMath.log(size) / logParts));
        return IntStream.range(0, codes)
                .map(size -> excess.applyAsInt(size + 1) - excess.applyAsInt(size))
                .toArray();
    }

    /** Returns the guesses on the list, with the best first. */
    Collection<Code> guesses() {
        return best.values();
    }

    long scorings() {
        return scorings;
    }

    /**
     * Returns whether the best guess on the list is good enough to end the search. That is so if it tells all the codes
     * apart, or if it can win and leaves only one pair together.
     */
    boolean isSettled() {
        return !best.isEmpty() && best.firstKey() <= 0;
    }

    /** Tries some of the codes themselves, and all of them if they are few. */
    void tryCodes() {
        tryCodes(CODES_TRIED);
    }

    private void tryCodes(int wanted) {
        int stride = Math.max(1, codes.size() / wanted);
        for (int at = 0; at < codes.size() && (best.isEmpty() || best.firstKey() >= 0); at += stride) {
            tryWhole(codes.get(at));
        }
    }

    /** Tries every guess, and keeps those of equal cost too. That pays only where each will be searched at length. */
    void tryEveryGuessKeepingTies(Symmetry symmetry) {
        keepsTies = true;
        tryEveryGuess(symmetry);
    }

    void tryEveryGuess(Symmetry symmetry) {
        new GuessWalk(rules, symmetry, codes).visit(this);
    }

    /**
     * Improves the list for this many rounds. Each round takes the best guess that has not had a round yet, and tries
     * every change of one peg and every swap of two pegs in it. In hard mode few such changes are allowed, so it tries
     * more of the codes instead.
     */
    void climb(int rounds) {
        if (rules.isHard()) {
            tryCodes(rounds * CODES_TRIED);
            return;
        }
        Set<Code> done = new HashSet<>();
        for (int round = 0; round < rounds && !isSettled(); round++) {
            best.values().stream().filter(done::add).findFirst().ifPresent(this::tryNeighbours);
        }
    }

    private void tryNeighbours(Code guess) {
        int[] pegs = guess.toArray();
        for (int slot = 0; slot < pegs.length; slot++) {
            short[] others = columns.sumsWithout(guess, slot);
            scorings += (long) pegs.length * codes.size();
            for (int colour = slot == 0 && !rules.leadingZero() ? 1 : 0; colour < rules.colours(); colour++) {
                int copies = guess.count(colour);
                if (colour != guess.colourAt(slot) && (rules.guessRepeats() || copies == 0)) {
                    pegs[slot] = colour;
                    consider(others, pegs, slot, copies);
                }
            }
            pegs[slot] = guess.colourAt(slot);
            for (int other = 0; other < slot; other++) {
                if (rules.leadingZero() || other > 0 || pegs[slot] > 0) {
                    tryWhole(guess.swapped(slot, other));
                }
            }
        }
    }

    private void tryWhole(Code guess) {
        scorings += (long) guess.pegs() * (codes.size() + OVERHEAD);
        consider(columns.sumsWithout(guess, 0), guess.toArray(), 0, guess.count(guess.colourAt(0)) - 1);
    }

    @Override
    public boolean extend(int slot, int colour, int copies) {
        scorings += codes.size();
        columns.add(feedbacks[slot], slot, colour, copies, feedbacks[slot + 1]);
        return true;
    }

    @Override
    public boolean finish(int[] guess, int copies) {
        consider(feedbacks[guess.length - 1], guess, guess.length - 1, copies);
        return limit > GUESS || !isSettled();
    }

    private void consider(short[] others, int[] guess, int slot, int copies) {
        scorings += codes.size() + OVERHEAD;
        int most = limit == Integer.MAX_VALUE ? limit : limit + GUESS;
        int sum = columns.cost(others, guess, slot, copies, steps, most, parts);
        int cost = sum - (Columns.canWin(parts) ? GUESS : 0);
        while (keepsTies && best.containsKey(cost)) {
            cost++;
        }
        if (cost < limit
                && !best.containsKey(cost)
                && Arrays.stream(parts).noneMatch(size -> size == codes.size() && size > 1)) {
            best.put(cost, Code.of(guess));
            if (best.size() > length) {
                best.pollLastEntry();
            }
            limit = isSettled() ? best.firstKey() : best.size() == length ? best.lastKey() : limit;
        }
    }
}
