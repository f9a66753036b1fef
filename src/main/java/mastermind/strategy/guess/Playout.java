package mastermind.strategy.guess;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import mastermind.rules.Code;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;
import mastermind.solver.search.Budget;

/** Plays every game of a set of codes to its end, trying a few guesses in each position, and keeps the least total. For one thread. */
final class Playout {
    /**
     * How hard to look in each position.
     *
     * @param width how many guesses are played out
     * @param climbs how far to look for them among the neighbours of good ones; 0 to try every guess
     */
    record Effort(int width, int climbs) {}

    /** The total is at least this, and just this if {@code reached}. */
    private record Known(int total, boolean reached) {}

    /** A climb needs a few guesses in hand to go on from. */
    private static final int SHORTEST_LIST = 4;

    private final Rules rules;
    private final int[] steps;
    private final PartFloors floors;
    private final Effort effort;
    private final long allowance;
    private final Budget budget;
    private final Map<List<Code>, Known> known = new HashMap<>();
    private long scorings;

    Playout(Rules rules, int[] steps, Effort effort, long allowance, Budget budget) {
        this.rules = rules;
        this.steps = steps;
        this.effort = effort;
        this.allowance = allowance;
        this.budget = budget;
        floors = new PartFloors(
                steps.length, Columns.feedbackCount(rules) - (rules.scoring() == Scoring.STANDARD ? 2 : 1));
    }

    /** The guesses of all the games together, this one included. Empty if the allowance of scorings ran out. */
    OptionalInt totalAfter(Code guess, List<Code> codes, Columns columns, Symmetry symmetry) {
        int total = totalAfter(guess, codes, columns, symmetry, Integer.MAX_VALUE / 2);
        return scorings > allowance ? OptionalInt.empty() : OptionalInt.of(total);
    }

    long scorings() {
        return scorings;
    }

    /** The total if it is below the limit, and otherwise some figure from the limit on. */
    private int totalAfter(Code guess, List<Code> codes, Columns columns, Symmetry symmetry, int limit) {
        List<List<Code>> parts = losingParts(guess, codes, columns);
        int total = codes.size();
        for (List<Code> part : parts) {
            total += floors.of(part.size());
        }
        if (total < limit && !parts.isEmpty() && parts.get(0).size() > 2) {
            Symmetry after = symmetry.after(guess);
            for (int at = 0; at < parts.size() && total < limit; at++) {
                int floor = floors.of(parts.get(at).size());
                total += total(parts.get(at), after, limit - total + floor) - floor;
            }
        }
        return total;
    }

    private int total(List<Code> codes, Symmetry symmetry, int limit) {
        if (codes.size() <= 2) {
            return 2 * codes.size() - 1;
        }
        Known earlier = known.get(codes);
        if (earlier != null && (earlier.reached() || earlier.total() >= limit)) {
            return earlier.total();
        }
        if (scorings > allowance) {
            return limit;
        }
        budget.check();
        Shortlist shortlist = new Shortlist(
                rules, codes, steps, effort.climbs() == 0 ? effort.width() : Math.max(SHORTEST_LIST, effort.width()));
        shortlist.tryCodes();
        if (!shortlist.isSettled() && limit > 2 * codes.size()) {
            if (effort.climbs() == 0) {
                shortlist.tryEveryGuess(symmetry);
            } else {
                shortlist.climb(effort.climbs());
            }
        }
        scorings += shortlist.scorings() + (long) rules.pegs() * (rules.colours() * Shortlist.OVERHEAD + codes.size());
        int least = limit;
        for (Code guess : shortlist.guesses().stream()
                .limit(shortlist.isSettled() ? 1 : effort.width())
                .toList()) {
            least = Math.min(least, totalAfter(guess, codes, shortlist.columns, symmetry, least));
        }
        known.put(codes, new Known(least, least < limit));
        return least;
    }

    /** The largest first. */
    private List<List<Code>> losingParts(Code guess, List<Code> codes, Columns columns) {
        int[] feedbacks = columns.partsOf(guess);
        Map<Integer, List<Code>> parts = new HashMap<>();
        for (int at = 0; at < feedbacks.length; at++) {
            if (!codes.get(at).equals(guess)) {
                parts.computeIfAbsent(feedbacks[at], feedback -> new ArrayList<>())
                        .add(codes.get(at));
            }
        }
        scorings += (long) Shortlist.OVERHEAD * codes.size();
        return parts.values().stream()
                .sorted(Comparator.comparingInt(part -> -part.size()))
                .toList();
    }
}
