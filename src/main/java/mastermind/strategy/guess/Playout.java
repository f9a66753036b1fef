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

/**
 * This class plays every game of a set of codes to its end. It tries only a few guesses in each position, and keeps the
 * least total number of guesses. An instance must be used by one thread only.
 */
final class Playout {
    /**
     * An effort says how hard to search in each position.
     *
     * @param width the number of guesses that are played out
     * @param climbs the number of good guesses whose neighbours are tried as candidates, or 0 to try every guess
     */
    record Effort(int width, int climbs) {}

    /**
     * This record holds what the search has found for a set of codes. Its total is at least this, and exactly this if
     * {@code reached}.
     */
    private record TotalFound(int total, boolean reached) {}

    /** A climb keeps at least this many guesses, so that it has others to go on from. */
    private static final int SHORTEST_LIST = 4;

    private final Rules rules;
    private final int[] steps;
    private final PartFloors floors;
    private final Effort effort;
    private final long allowance;
    private final Budget budget;
    private final Map<List<Code>, TotalFound> known = new HashMap<>();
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

    /**
     * Returns the total number of guesses over all the codes, including this guess. Returns nothing if the allowance of
     * scorings ran out.
     */
    OptionalInt totalAfter(Code guess, List<Code> codes, Columns columns, Symmetry symmetry) {
        int total = totalAfter(guess, codes, columns, symmetry, Integer.MAX_VALUE / 2);
        return scorings > allowance ? OptionalInt.empty() : OptionalInt.of(total);
    }

    long scorings() {
        return scorings;
    }

    /** Returns the total if it is below the limit, and otherwise some figure that is at least the limit. */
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
        TotalFound earlier = known.get(codes);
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
        known.put(codes, new TotalFound(least, least < limit));
        return least;
    }

    /** Returns the parts of the codes that the guess does not win, with the largest first. */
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
