package mastermind.strategy.guess;

import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mastermind.rules.Code;
import mastermind.solver.search.Budget;

/**
 * This class plays every game of a set of secrets until it is won or the tries run out, and keeps the least cost. Each
 * guess in a game costs the weight of that game's secret. A lost game costs more than all the guesses together, so the
 * search first minimises the losses, and then the guesses.
 *
 * <p>A set is an array of the numbers that {@link Secrets} gives its secrets, with the heaviest first. The
 * <em>width</em> is the number of guesses that are tried in each position. An instance must be used by one thread only.
 */
final class TimedPlayout {
    /** With this width, the playout plays some code that fits, and does not search. */
    static final int ANY_CODE = 0;

    /** With this width, the playout tries every guess. The secrets must then be equally likely. */
    static final int EVERY_GUESS = Integer.MAX_VALUE;

    static final long UNLIMITED = Long.MAX_VALUE / 2;

    /**
     * This record holds what the search has found for a situation. Its cost is at least this, and exactly this if
     * {@code reached}.
     */
    private record CostFound(long cost, boolean reached) {}

    private record Situation(IntBuffer set, int tries) {}

    private final TimedGuesses guesses;
    private final Secrets secrets;
    private final int width;
    private final Budget budget;

    /**
     * This is the search with no limit on the tries, whose totals are lower bounds on the costs here. It is available
     * only on small boards.
     */
    private final Optional<OptimalSearch> untimed;

    private final Map<Situation, CostFound> known = new HashMap<>();

    TimedPlayout(Secrets secrets, TimedGuesses guesses, int width, Optional<OptimalSearch> untimed, Budget budget) {
        this.untimed = untimed;
        this.secrets = secrets;
        this.guesses = guesses;
        this.width = width;
        this.budget = budget;
    }

    /**
     * Returns the cost of going on with this guess if it is below the limit, and otherwise some figure that is at least
     * the limit.
     */
    long costAfter(Code guess, TimedGuesses.Choice among, long limit) {
        List<int[]> parts = secrets.losingParts(guess, among.set(), among.columns());
        budget.spend(guesses.stepsFor((long) among.set().length * guess.pegs() * Shortlist.OVERHEAD));
        int tries = among.tries() - 1;
        long cost = secrets.weightOf(among.set());
        for (int[] part : parts) {
            cost += secrets.floor(part, tries, among.mostParts());
        }
        Symmetry after = cost < limit && width != ANY_CODE && tries > 1
                ? among.symmetry().after(guess)
                : among.symmetry();
        for (int at = 0; at < parts.size() && cost < limit; at++) {
            long floor = secrets.floor(parts.get(at), tries, among.mostParts());
            cost += cost(parts.get(at), tries, after, among.mostParts(), limit - cost + floor) - floor;
        }
        return cost;
    }

    private long cost(int[] set, int tries, Symmetry symmetry, int mostParts, long limit) {
        if (tries <= 1 || set.length == 1 || (secrets.even && set.length == 2)) {
            return secrets.plainCost(set, tries);
        }
        Situation situation = new Situation(IntBuffer.wrap(set), tries);
        CostFound earlier = known.get(situation);
        if (earlier != null && (earlier.reached() || earlier.cost() >= limit)) {
            return earlier.cost();
        }
        long untimedTotal = untimed.filter(search -> limit < secrets.lost)
                .map(search -> search.totalOf(secrets.codes(set), symmetry, (int) limit, budget))
                .orElse(0);
        if (untimedTotal >= limit) {
            return untimedTotal;
        }
        TimedGuesses.Choice choice = guesses.among(set, tries, symmetry, width, mostParts, limit, budget);
        long floor = Math.max(untimedTotal, secrets.floor(set, tries, choice.mostParts()));
        long least = limit;
        for (TimedGuesses.Option option : choice.options()) {
            if (option.floor() >= least || least <= floor) {
                break;
            }
            least = Math.min(least, costAfter(option.guess(), choice, least));
        }
        known.put(situation, new CostFound(least, least < limit));
        return least;
    }
}
