package mastermind.strategy.guess;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;
import mastermind.solver.search.Budget;

/**
 * This class chooses a guess by playing out the most promising ones in full. It works in rounds: each round keeps fewer
 * guesses, and searches harder in the positions that follow them.
 *
 * <p>The rounds are limited by a count of scorings, not by time, so the same clues always get the same guess. Every
 * total comes from a play that was really found, so it can be reached, although it may not be the least.
 */
public final class LookAhead {
    private record Round(int guesses, Playout.Effort effort) {
        Round(int guesses, int width, int climbs) {
            this(guesses, new Playout.Effort(width, climbs));
        }
    }

    private record Played(Code guess, OptionalInt total, long scorings) {}

    /** A deep search may take this many scorings, which is about three seconds on two cores. */
    public static final long DEEP = 1_200_000_000;

    /** The search for a rating must be prompt, and may take this many scorings. */
    public static final long PROMPT = DEEP / 4;

    private static final List<Round> THOROUGH = List.of(new Round(24, 1, 0), new Round(10, 3, 0), new Round(6, 8, 0));
    private static final List<Round> CLIMBING = List.of(new Round(24, 1, 3), new Round(10, 2, 6), new Round(4, 3, 12));

    /** Playing out a guess costs about this many times as much in one round as in the round before. */
    private static final int GROWTH = 3;

    /** Every guess is tried in every position only if the budget would pay for the first such round this many times. */
    private static final int THOROUGH_RESERVE = 6;

    /**
     * A harder search seldom lowers a total by more than this times the square root of the number of codes. A guess
     * that is further behind the leader is dropped.
     */
    private static final double CATCHING_UP = 1.5;

    /** A game that is played out passes through about this many positions that need a search. */
    private static final int LEVELS = 3;

    private static final int CLIMBS_AT_THE_TOP = 30;

    private final Rules rules;
    private final List<Code> codes;
    private final Symmetry symmetry;
    private final int[] steps;
    private final Shortlist shortlist;
    private final Budget budget;
    private final long scorings;
    private List<Played> ranked = List.of();
    private Playout.Effort effort = CLIMBING.get(0).effort();

    private LookAhead(Position position, List<Code> codes, long scorings, Budget budget) {
        this.scorings = scorings;
        rules = position.rules();
        this.codes = codes;
        this.budget = budget;
        symmetry = Symmetry.of(position);
        steps = Shortlist.steps(rules, codes.size());
        shortlist = new Shortlist(rules, codes, steps, THOROUGH.get(0).guesses());
    }

    /**
     * Runs the search and returns it. Returns nothing if a guess earns only one count, if the scoring is unknown, or if
     * the games are too long to play out within {@code most} scorings.
     *
     * @param codes all the codes that fit the position
     */
    public static Optional<LookAhead> of(Position position, List<Code> codes, long most, Budget budget) {
        Rules rules = position.rules();
        long scorings = most / Columns.slowness(rules);
        long climbing = (long) codes.size()
                * LEVELS
                * CLIMBING.get(0).effort().climbs()
                * rules.pegs()
                * (rules.colours() + rules.pegs() * rules.pegs());
        if (rules.feedback().isOneCount() || rules.scoring() == Scoring.UNKNOWN || 4 * climbing > scorings) {
            return Optional.empty();
        }
        LookAhead search = new LookAhead(position, codes, scorings, budget);
        search.run(position, (int) Math.min(Integer.MAX_VALUE, scorings / (2 * climbing)));
        return Optional.of(search).filter(done -> !done.ranked.isEmpty());
    }

    public Code best() {
        return ranked.get(0).guess();
    }

    /**
     * Returns the mean number of guesses in a game that goes on with this guess, including it. The later guesses are
     * sought as hard as they were after {@link #best}, so that the two can be compared.
     */
    public double expectedGuesses(Code guess, Budget own) {
        Played played = ranked.stream()
                .filter(each -> each.guess().equals(guess))
                .findFirst()
                .orElseGet(() -> play(guess, effort, Long.MAX_VALUE, own));
        return played.total().orElseThrow() / (double) codes.size();
    }

    private List<Code> promisingGuesses(Position position, int most) {
        boolean everyGuess = OneStepSearch.isWithin(scorings * Columns.slowness(rules) / 4, position, codes);
        // Only a small set of codes can be split perfectly, which trying the codes first would show. A larger set is
        // left to the walk alone, because the walk finds the smallest of equivalent guesses.
        if (!everyGuess || codes.size() <= Columns.feedbackCount(rules)) {
            shortlist.tryCodes();
        }
        if (everyGuess) {
            if (!shortlist.isSettled()) {
                shortlist.tryEveryGuess(symmetry);
            }
        } else {
            shortlist.climb(CLIMBS_AT_THE_TOP);
        }
        return shortlist.guesses().stream()
                .filter(guess -> !position.missed(guess))
                .limit(shortlist.isSettled() ? 1 : most)
                .toList();
    }

    private void run(Position position, int mostGuesses) {
        List<Code> guesses = promisingGuesses(position, mostGuesses);
        if (guesses.isEmpty()) {
            return;
        }
        boolean thorough = GuessWalk.hasAtMost(
                scorings / ((long) THOROUGH_RESERVE * guesses.size() * (codes.size() + Shortlist.OVERHEAD)),
                rules,
                codes);
        long left = scorings;
        long lastCost = 0;
        for (Round round : thorough ? THOROUGH : CLIMBING) {
            List<Code> entered = guesses.stream().limit(round.guesses()).toList();
            long allowance = left / entered.size();
            if (GROWTH * lastCost > allowance || (entered.size() == 1 && lastCost > 0)) {
                return;
            }
            List<Played> played = entered.parallelStream()
                    .map(guess -> play(guess, round.effort(), allowance, budget))
                    .toList();
            if (played.stream().anyMatch(each -> each.total().isEmpty())) {
                return;
            }
            effort = round.effort();
            ranked = played.stream()
                    .sorted(Comparator.<Played>comparingInt(each -> each.total().orElseThrow())
                            .thenComparing(each -> !position.allows(each.guess())))
                    .toList();
            double hopeless = ranked.get(0).total().orElseThrow() + CATCHING_UP * Math.sqrt(codes.size());
            guesses = ranked.stream()
                    .filter(each -> each.total().orElseThrow() <= hopeless)
                    .map(Played::guess)
                    .toList();
            long spent = played.stream().mapToLong(Played::scorings).sum();
            left -= spent;
            lastCost = spent / entered.size();
        }
    }

    private Played play(Code guess, Playout.Effort with, long allowance, Budget own) {
        Playout playout = new Playout(rules, steps, with, allowance, own);
        return new Played(guess, playout.totalAfter(guess, codes, shortlist.columns, symmetry), playout.scorings());
    }
}
