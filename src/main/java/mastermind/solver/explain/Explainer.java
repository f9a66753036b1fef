package mastermind.solver.explain;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Fact;
import mastermind.rules.Feedback;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Misreading;
import mastermind.rules.Position;
import mastermind.rules.RuleFix;
import mastermind.rules.Score;
import mastermind.solver.MinimalRows;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.search.Budget;

/** This class works out an {@link Explanation} for clues that are known to contradict each other. */
public final class Explainer {
    /**
     * At most this many sets of rows are tried in the search for a smaller conflict. That is enough for every pair of
     * 100 rows.
     */
    private static final int SMALL_SETS_TRIED = 6000;

    private static final long SMALL_SET_STEPS = 60_000;

    private final Position position;
    private final Budget budget;
    /**
     * Each entry holds the rows that one code found so far fits. Any subset of those rows is known to be consistent
     * without a search.
     */
    private final List<BitSet> witnesses = new ArrayList<>();

    private Explainer(Position position, Budget budget) {
        this.position = position;
        this.budget = budget;
    }

    /**
     * Returns an explanation that has the first impossible row, the conflict and the suspects, but no repairs or rule
     * fixes yet. It throws if some code fits.
     */
    public static Explanation outline(Position position, Budget budget) {
        return new Explainer(position, budget).outline();
    }

    /** Returns the outline with its repairs and its rule fixes added. */
    public static Explanation completed(Explanation outline, Position position, Budget budget) {
        Explainer explainer = new Explainer(position, budget);
        List<Explanation.Suspect> suspects = outline.suspects().stream()
                .map(suspect -> new Explanation.Suspect(suspect.row(), explainer.repairs(suspect.row())))
                .toList();
        return new Explanation(
                outline.firstImpossibleRow(), outline.conflict(), suspects, ruleFixes(position, budget), true);
    }

    /**
     * Returns a set of rows that no code fits, but that some code fits when any one of them is left out. It throws if
     * some code fits the position.
     */
    public static List<Integer> conflict(Position position, Budget budget) {
        return outline(position, budget).conflict();
    }

    /** Returns the changes of the rules under which some code fits the clues. */
    public static List<RuleFix> ruleFixes(Position position, Budget budget) {
        return RuleFix.causes().stream()
                .filter(fix -> fix.applyTo(position)
                        .flatMap(fixed -> Candidates.of(fixed, budget).any())
                        .isPresent())
                .toList();
    }

    /**
     * Returns whether some code earns the blacks of every row, with the whites ignored. For a row of marks, the code
     * must earn its blacks in exactly the marked slots.
     */
    public static boolean blacksFit(Position position, Budget budget) {
        Set<Fact> facts = new HashSet<>(position.known().on(position.rules()));
        position.rows()
                .forEach(clue -> clue.markedFacts(position.rules()).stream()
                        .filter(Fact::isAboutSlot)
                        .forEach(facts::add));
        List<Clue> blacks = position.rows().stream()
                .filter(clue -> clue.feedback().kind().statesBlacks())
                .map(clue -> new Clue(
                        clue.guess(),
                        FeedbackKind.BLACK.of(new Score(clue.feedback().black(), 0))))
                .toList();
        return Candidates.of(
                        new Position(
                                Misreading.BLACKS_ALONE.applyTo(position.rules()),
                                position.known().stating(facts),
                                blacks,
                                0),
                        budget)
                .any()
                .isPresent();
    }

    private Explanation outline() {
        int first = firstImpossibleRow();
        List<Integer> conflict = conflictWith(first);
        // A suspect is a row whose removal alone leaves a code, so it is in every conflict. This conflict therefore
        // holds all the suspects, and so does any smaller one.
        List<Integer> suspects = conflict.stream()
                .filter(row -> !contradict(allRowsBut(List.of(row))))
                .toList();
        return new Explanation(
                first,
                smallerConflict(suspects, conflict.size()).orElse(conflict),
                suspects.stream()
                        .filter(row -> !position.row(row).isChecked())
                        .map(row -> new Explanation.Suspect(row, List.of()))
                        .toList(),
                List.of(),
                false);
    }

    private int firstImpossibleRow() {
        int fitting = 0;
        int failing = position.size();
        while (failing - fitting > 1) {
            int middle = (fitting + failing) / 2;
            if (contradict(IntStream.range(0, middle).boxed().toList())) {
                failing = middle;
            } else {
                fitting = middle;
            }
        }
        if (failing == position.size() && !contradict(allRowsBut(List.of()))) {
            throw new IllegalArgumentException("some code fits, so there is nothing to explain");
        }
        return failing - 1;
    }

    private List<Integer> conflictWith(int firstImpossible) {
        return MinimalRows.of(List.of(firstImpossible), mostTellingFirst(firstImpossible), this::contradict);
    }

    /**
     * Returns the first {@code rows} rows, with the most informative first. Rows with no key pegs, or with many, say
     * the most and so give the shortest conflicts.
     */
    private List<Integer> mostTellingFirst(int rows) {
        ToIntFunction<Integer> telling = row -> {
            int keys = position.row(row).feedback().black()
                    + position.row(row).feedback().total();
            return keys == 0 ? position.rules().pegs() : keys;
        };
        return IntStream.range(0, rows)
                .boxed()
                .sorted(Comparator.comparingInt(telling).reversed())
                .toList();
    }

    /**
     * Looks for a conflict of fewer than {@code sizeToBeat} rows, within a limit on work. It tries the suspects
     * together with ever larger sets of other rows, so the first conflict that it meets is as small as any.
     */
    private Optional<List<Integer>> smallerConflict(List<Integer> suspects, int sizeToBeat) {
        List<Integer> others = allRowsBut(suspects);
        Deque<List<Integer>> extras = new ArrayDeque<>(List.of(List.of()));
        long lastStep = budget.steps() + SMALL_SET_STEPS;
        int made = 0;
        while (!extras.isEmpty() && budget.steps() < lastStep) {
            List<Integer> extra = extras.poll();
            if (suspects.size() + extra.size() >= sizeToBeat) {
                break;
            }
            List<Integer> rows = MinimalRows.join(suspects, extra);
            if (contradict(rows)) {
                return Optional.of(rows.stream().sorted().toList());
            }
            for (int row : others) {
                if ((extra.isEmpty() || row > extra.get(extra.size() - 1)) && made++ < SMALL_SETS_TRIED) {
                    extras.add(MinimalRows.join(extra, List.of(row)));
                }
            }
        }
        return Optional.empty();
    }

    private List<Feedback> repairs(int row) {
        Position others = position.without(row);
        Clue suspect = position.row(row);
        // A row of many marks may need more than one mark changed. The feedback from a code that fits the other rows is
        // therefore offered as a further repair.
        Stream<Score> witnessed = Stream.of(suspect)
                .filter(clue -> clue.feedback().isMarks())
                .flatMap(clue -> Candidates.of(others, budget).any().stream())
                .map(code -> others.scoredFor(code).rules().score(code, suspect.guess()));
        return Stream.concat(position.rules().scoresBeside(suspect.feedback()).stream(), witnessed)
                .sorted(Comparator.comparingInt(suspect.feedback()::distanceTo))
                .map(score -> position.rules().retold(suspect, score))
                .distinct()
                .filter(feedback -> Candidates.of(others.with(new Clue(suspect.guess(), feedback)), budget)
                        .any()
                        .isPresent())
                .toList();
    }

    private List<Integer> allRowsBut(List<Integer> left) {
        return IntStream.range(0, position.size())
                .boxed()
                .filter(row -> !left.contains(row))
                .toList();
    }

    private boolean contradict(List<Integer> rows) {
        if (witnesses.stream().anyMatch(fitted -> rows.stream().allMatch(fitted::get))) {
            return false;
        }
        Optional<Code> code = Candidates.of(position.only(rows), budget).any();
        code.ifPresent(witness -> {
            BitSet fitted = new BitSet();
            fitted.set(0, position.size());
            position.wrongRows(witness).keySet().forEach(fitted::clear);
            witnesses.add(fitted);
        });
        return code.isEmpty();
    }
}
