package mastermind.strategy.guess;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Code;
import mastermind.rules.Rules;
import mastermind.solver.search.Budget;

/** This class chooses which guesses a {@link TimedPlayout} tries for a set of secrets, and in what order. */
final class TimedGuesses {
    /** An option is a guess with a floor. No play that starts with the guess costs less than the floor. */
    record Option(Code guess, long floor) {}

    /**
     * A choice holds a set of secrets and the guesses to try for it, in the order of their floors. No guess splits the
     * set into more than {@code mostParts} losing parts.
     */
    @SuppressWarnings("ArrayRecordComponent") // Choices are never compared.
    record Choice(int[] set, Columns columns, int tries, Symmetry symmetry, int mostParts, List<Option> options) {}

    private static final int SCORINGS_PER_STEP = 1000;

    /**
     * On a board with at most this many guesses, a shortlist tries them all. On a larger board it climbs from good
     * guesses to their neighbours.
     */
    private static final int MOST_GUESSES_WALKED = 5040;

    private static final int CLIMBS = 3;

    /** A lost game costs as much as eight guesses, in the units of a {@link Shortlist}. */
    private static final int LOSS = 8 * Shortlist.GUESS;

    // The last guess but one, and each earlier guess, can be expected to use these shares of all the feedbacks.
    private static final double LAST_BRANCHING = 0.85;
    private static final double EARLIER_BRANCHING = 0.72;

    private final Secrets secrets;
    private final Rules rules;

    /**
     * These are the rules by which shortlists are made. A shortlist needs one known scoring, so under an unknown
     * scoring it uses the first possible one, and its guesses are only suggestions.
     */
    private final Rules shortlisted;

    private final Map<Integer, int[]> stepsByTries = new HashMap<>();

    TimedGuesses(Secrets secrets) {
        this.secrets = secrets;
        rules = secrets.rules;
        shortlisted = rules.withScoring(rules.scorings().get(0));
    }

    int stepsFor(long scorings) {
        // With one count, the parts that a guess makes must still be merged, which takes about a quarter as long again.
        long work = rules.feedback().isOneCount() ? scorings + scorings / 4 : scorings;
        return (int) (1 + work * Math.min(Columns.slowness(rules), ScoredColumns.SLOWNESS) / SCORINGS_PER_STEP);
    }

    /**
     * Returns the guesses to try for a set of secrets. The width says how many are wanted. Guesses whose floor reaches
     * the limit may be left out.
     */
    Choice among(int[] set, int tries, Symmetry symmetry, int width, int mostParts, long limit, Budget budget) {
        Columns columns = secrets.columns(set);
        if (width == TimedPlayout.EVERY_GUESS) {
            return new EveryGuess(new Choice(set, columns, tries, symmetry, mostParts, List.of()), limit, budget)
                    .choice();
        }
        Stream<Code> own = secrets.even
                ? Stream.of(secrets.code(set[set.length / 2]))
                : Stream.of(secrets.likeliest(set).getKey());
        List<Code> promising =
                width == TimedPlayout.ANY_CODE ? List.of() : promising(set, tries, symmetry, width, budget);
        Stream<Code> all = secrets.even && !promising.isEmpty() && rules.equals(shortlisted)
                ? promising.stream()
                : Stream.concat(own, promising.stream());
        return new Choice(
                set,
                columns,
                tries,
                symmetry,
                mostParts,
                all.distinct().map(guess -> new Option(guess, 0)).toList());
    }

    private List<Code> promising(int[] set, int tries, Symmetry symmetry, int width, Budget budget) {
        List<Code> codes = secrets.codes(set);
        // With two tries and equal weights the best of the shortlist makes the most parts, and no other can do better.
        int length = tries == 2 && secrets.even && rules.equals(shortlisted) ? 1 : width;
        boolean walks = GuessWalk.hasAtMost(MOST_GUESSES_WALKED, rules, codes);
        Shortlist shortlist = new Shortlist(
                shortlisted,
                codes,
                stepsByTries.computeIfAbsent(tries, this::steps),
                walks ? length : Math.max(length, CLIMBS));
        // For the whole set of secrets only the walk is used, because it finds the smallest of equivalent guesses.
        boolean whole = set.length == secrets.everyOne().length;
        if (!walks || !whole) {
            shortlist.tryCodes();
        }
        if (walks && whole) {
            shortlist.tryEveryGuessKeepingTies(symmetry);
        } else if (walks && !shortlist.isSettled()) {
            shortlist.tryEveryGuess(symmetry);
        } else {
            shortlist.climb(CLIMBS + Math.min(width, CLIMBS * CLIMBS));
        }
        budget.spend(stepsFor(shortlist.scorings()));
        return shortlist.guesses().stream()
                .limit(shortlist.isSettled() ? 1 : length)
                .toList();
    }

    /**
     * Returns the steps of {@link Shortlist#steps}, raised by the cost of a loss times the chance that one more code in
     * a part is lost. A part can win about {@code c tanh(size / c)} games, where c estimates the most codes that the
     * remaining tries can win.
     */
    private int[] steps(int tries) {
        int[] steps = Shortlist.steps(shortlisted, secrets.everyOne().length);
        double parts = Math.min(Columns.feedbackCount(rules) - 1, (double) rules.colours() * rules.pegs());
        double capacity = LAST_BRANCHING * parts * StrictMath.pow(EARLIER_BRANCHING * parts, tries - 3.0);
        for (int size = 1; size < steps.length; size++) {
            steps[size] = tries == 2
                    ? LOSS
                    : steps[size] + (int) (LOSS * StrictMath.pow(StrictMath.tanh(size / capacity), 2));
        }
        return steps;
    }

    /**
     * This visitor works out a floor for every guess that is not equivalent to an earlier one, and sorts the guesses by
     * their floors.
     */
    private final class EveryGuess implements GuessWalk.Visitor {
        private final Choice start;
        private final Budget budget;
        private final short[][] sums;
        private final int[] parts;
        private final long[] floors;
        private final List<Option> options = new ArrayList<>();
        private long limit;
        private int mostParts;
        private long scorings;

        EveryGuess(Choice start, long limit, Budget budget) {
            this.start = start;
            this.limit = limit;
            this.budget = budget;
            sums = new short[rules.pegs()][start.set().length];
            parts = start.columns().newParts();
            floors = IntStream.rangeClosed(0, start.set().length)
                    .mapToLong(size -> secrets.floor(size, start.tries() - 1, start.mostParts()))
                    .toArray();
        }

        Choice choice() {
            new GuessWalk(rules, start.symmetry(), secrets.codes(start.set())).visit(this);
            options.sort(Comparator.comparingLong(Option::floor));
            budget.spend(stepsFor(scorings));
            return new Choice(start.set(), start.columns(), start.tries(), start.symmetry(), mostParts, options);
        }

        @Override
        public boolean extend(int slot, int colour, int copies) {
            if (scorings > (long) SCORINGS_PER_STEP * SCORINGS_PER_STEP) {
                budget.spend(stepsFor(scorings));
                scorings = 0;
            }
            start.columns().add(sums[slot], slot, colour, copies, sums[slot + 1]);
            return true;
        }

        @Override
        public boolean finish(int[] guess, int copies) {
            int size = start.set().length;
            start.columns().split(sums[guess.length - 1], guess, guess.length - 1, copies, size, parts);
            scorings += size + parts.length + Shortlist.OVERHEAD;
            long floor = size;
            int losing = 0;
            for (int at = 0; at < parts.length - 1; at++) {
                floor += floors[parts[at]];
                losing += Integer.signum(parts[at]);
            }
            mostParts = Math.max(mostParts, losing);
            if (floor < limit && (losing > 1 || Columns.canWin(parts))) {
                options.add(new Option(Code.of(guess), floor));
                // With two tries the floor is the exact cost, so only a guess with a lower floor is of further
                // interest.
                limit = start.tries() == 2 ? floor : limit;
            }
            return true;
        }
    }
}
