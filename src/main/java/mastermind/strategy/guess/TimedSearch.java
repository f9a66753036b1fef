package mastermind.strategy.guess;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.rules.Secret;
import mastermind.solver.search.Budget;

/**
 * This class finds the guess that wins the most games within the tries and, among such guesses, wins them soonest. It
 * plays the games out in rounds, each of which tries more guesses in every position. It stops after a round that tries
 * all guesses, or when its steps run out. Every chance that it gives comes from a play that was really found, so it can
 * be reached.
 */
public final class TimedSearch {
    /**
     * A plan is a guess together with the outcome of the best play that was found after it.
     *
     * @param guesses the mean length of the games that are won
     * @param proved whether every way to play was tried
     */
    public record Plan(Code guess, double chance, double guesses, boolean proved) {}

    /** A search may take this many steps, which is under two seconds on one core from a cold start. */
    private static final long STEPS = 380_000;

    /** Judging a single guess may take the usual steps divided by this. */
    private static final int SHARE_FOR_ONE_GUESS = 5;

    private static final int GUESSES_AT_THE_TOP = 8;
    private static final List<Integer> WIDTHS = List.of(1, 3, 8, 24);

    /** Before other guesses are tried, the usual one is searched with only so many of the widths. */
    private static final int WIDTHS_FOR_THE_USUAL_GUESS = 2;

    private final Position position;
    private final int tries;
    private final Secrets secrets;
    private final TimedGuesses guesses;
    private final Budget outer;
    private Budget budget;
    private final TimedGuesses.Choice start;
    private final Map<Integer, TimedPlayout> playouts = new HashMap<>();
    private Optional<OptimalSearch> untimed = Optional.empty();
    private Code best;
    private long least;
    private boolean proved;

    /**
     * Creates a search whose first plan is to play the given guess, and then any code that fits. At least one try must
     * be left.
     */
    public TimedSearch(Position position, Map<Secret, Long> weighted, Code first, Budget outer) {
        this.position = position;
        this.outer = outer;
        Rules rules = position.rules();
        tries = position.triesLeft().orElseThrow();
        secrets = new Secrets(rules, weighted, tries);
        guesses = new TimedGuesses(secrets);
        budget = outer.atMost(STEPS);
        int[] all = secrets.everyOne();
        start = new TimedGuesses.Choice(
                all, secrets.columns(all), tries, Symmetry.of(position), Columns.feedbackCount(rules) - 1, List.of());
        best = first;
        least = new TimedPlayout(secrets, guesses, TimedPlayout.ANY_CODE, untimed, outer.fork())
                .costAfter(first, start, TimedPlayout.UNLIMITED);
        proved = tries <= 2;
    }

    /** Returns whether the best play found so far wins every game in time. */
    public boolean isSafe() {
        return least < secrets.lost;
    }

    /**
     * Returns the plan for the guess that the search started from. The search ends as soon as that guess is found to
     * win every game in time.
     */
    public Plan ofFirstGuess() {
        budget = outer.atMost(STEPS / SHARE_FOR_ONE_GUESS);
        improveFirstGuess(WIDTHS.size(), TimedPlayout.UNLIMITED);
        proved |= !isSafe() && secrets.even && completes(() -> consider(best, start, TimedPlayout.EVERY_GUESS));
        return plan();
    }

    /**
     * Returns the plan for the best guess that is found. If the starting guess wins every game in time, it is kept. The
     * exception is a board with an {@code optimal} search, where a guess replaces it if that guess is proved to win
     * sooner.
     */
    public Plan ofBestGuess(Optional<OptimalSearch> optimal) {
        boolean soonest = optimal.isPresent();
        if (tries == 1) {
            consider(secrets.likeliest(start.set()).getKey(), start, TimedPlayout.ANY_CODE);
            return plan();
        }
        improveFirstGuess(WIDTHS_FOR_THE_USUAL_GUESS, secrets.lost);
        for (int at = 0; at < WIDTHS.size() && !isSafe(); at++) {
            int width = WIDTHS.get(at);
            completes(() -> considerAll(Math.max(width, GUESSES_AT_THE_TOP), width));
        }
        untimed = optimal.filter(any -> secrets.even);
        Code before = best;
        long cost = least;
        boolean wasSafe = isSafe();
        proved = (soonest || !wasSafe)
                && secrets.even
                && completes(() -> {
                    consider(best, start, TimedPlayout.EVERY_GUESS);
                    considerAll(TimedPlayout.EVERY_GUESS, TimedPlayout.EVERY_GUESS);
                });
        if (wasSafe && !proved) {
            best = before;
            least = cost;
        }
        return plan();
    }

    /**
     * Returns whether some guess is found that wins every game in time. Plays that lose a game are not compared, which
     * makes this quick.
     */
    public boolean findsASureWin() {
        least = Math.min(least, secrets.lost);
        for (int width : secrets.even ? List.of(1, 3, TimedPlayout.EVERY_GUESS) : WIDTHS) {
            if (!isSafe() && tries > 1) {
                completes(() -> considerAll(Math.max(width, GUESSES_AT_THE_TOP), width));
            }
        }
        return isSafe();
    }

    /**
     * Searches ever wider for a better play after the starting guess, until one wins every game in time. Costs that
     * reach the limit are not worked out.
     */
    private void improveFirstGuess(int widths, long limit) {
        for (int at = 0; at < widths && !isSafe() && tries > 2; at++) {
            int width = WIDTHS.get(at);
            completes(() -> consider(best, start, width, limit));
        }
    }

    private void considerAll(int atTheTop, int width) {
        TimedGuesses.Choice choice =
                guesses.among(start.set(), tries, start.symmetry(), atTheTop, start.mostParts(), least, budget);
        consider(best, choice, width);
        choice.options().stream()
                .takeWhile(option -> option.floor() < least)
                .filter(option -> !position.missed(option.guess()))
                .forEach(option -> consider(option.guess(), choice, width));
    }

    private void consider(Code guess, TimedGuesses.Choice among, int width) {
        consider(guess, among, width, least);
    }

    private void consider(Code guess, TimedGuesses.Choice among, int width, long limit) {
        long bar = Math.min(limit, least);
        long cost = playouts.computeIfAbsent(
                        width, unused -> new TimedPlayout(secrets, guesses, width, untimed, budget))
                .costAfter(guess, among, bar);
        if (cost < bar) {
            best = guess;
            least = cost;
        }
    }

    /** Runs one round, and returns false if the steps ran out. What the round had found by then is kept. */
    private boolean completes(Runnable round) {
        boolean done = budget.attempt(() -> {
                    budget.check();
                    round.run();
                    return true;
                })
                .isPresent();
        outer.check();
        return done;
    }

    public Plan plan() {
        long weight = secrets.weightOf(start.set());
        long won = weight - least / secrets.lost;
        return new Plan(
                best,
                won / (double) weight,
                (least % secrets.lost - (weight - won) * tries) / (double) Math.max(1, won),
                proved);
    }
}
