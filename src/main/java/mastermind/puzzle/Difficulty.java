package mastermind.puzzle;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.game.Grading;
import mastermind.game.Lesson;
import mastermind.game.Level;
import mastermind.rules.Rules;
import mastermind.solver.reason.Reasoning;
import mastermind.solver.reason.Step;
import mastermind.solver.reason.Technique;

/**
 * This class rates a puzzle by the shortest proof that was found for it. The figures are a judgement, and were not
 * measured on people.
 */
public final class Difficulty {
    private static final int BASE = 300;
    private static final int FOR_THE_HARDEST_STEP = 110;
    private static final int FOR_EACH_STEP = 45;
    private static final int FOR_THE_FIRST_STEP = 20;

    /** This is added for having to find the wrong row. The steps that show the contradiction are rated separately. */
    private static final int FOR_A_WRONG_ROW = 200;

    // These thresholds divide the levels on four pegs. Each further peg raises them by twice FOR_EACH_STEP.
    private static final int LEAST_FOR_MEDIUM = 1000;
    private static final int LEAST_FOR_HARD = 1350;

    private Difficulty() {}

    public static Grading of(Reasoning solution) {
        List<Step> steps = solution.steps();
        Step first = steps.get(0);
        int hardest =
                steps.stream().mapToInt(step -> weight(step.technique())).max().orElseThrow();
        int opening = weight(first.technique()) * Math.max(1, first.rows().size());
        int difficulty =
                BASE + FOR_THE_HARDEST_STEP * hardest + FOR_EACH_STEP * length(solution) + FOR_THE_FIRST_STEP * opening;
        return new Grading(
                difficulty,
                steps.stream()
                        .flatMap(step -> lessonFor(step.technique()).stream())
                        .collect(Collectors.toSet()));
    }

    static Grading withWrongRow(Reasoning solution, Reasoning contradiction) {
        Grading rest = of(solution);
        return new Grading(
                rest.difficulty() + FOR_A_WRONG_ROW + FOR_EACH_STEP * length(contradiction), rest.techniques());
    }

    /** Returns the level whose puzzles should have this difficulty under these rules. */
    static Level levelAt(int difficulty, Rules rules) {
        int onFourPegs = difficulty - 2 * FOR_EACH_STEP * (rules.pegs() - Rules.CLASSIC.pegs());
        return onFourPegs < LEAST_FOR_MEDIUM ? Level.EASY : onFourPegs < LEAST_FOR_HARD ? Level.MEDIUM : Level.HARD;
    }

    /**
     * Returns the lesson that teaches the technique, if there is one. Two kinds of bookkeeping have no lesson of their
     * own, and are taught along with another technique.
     */
    public static Optional<Lesson> lessonFor(Technique technique) {
        String taught = Map.of(Technique.LAST_COLOUR, Technique.NO_KEYS, Technique.ALL_PLACED, Technique.LAST_SLOT)
                .getOrDefault(technique, technique)
                .name();
        return Stream.of(Lesson.values())
                .filter(lesson -> lesson.name().equals(taught))
                .findFirst();
    }

    /** Returns the number of steps in the proof. The steps within a supposition are counted one by one. */
    private static int length(Reasoning proof) {
        return proof.steps().stream()
                .mapToInt(step -> Math.max(1, step.length()))
                .sum();
    }

    private static int weight(Technique technique) {
        return switch (technique) {
            case IMPOSSIBLE_SCORE,
                    CLASH,
                    GIVEN,
                    READ_THE_MARKS,
                    NO_KEYS,
                    ALL_KEYS,
                    NO_BLACKS,
                    LAST_COLOUR,
                    LAST_SLOT,
                    ALL_PLACED -> 1;
            case COUNT_THE_REST, COUNT_THE_BLACKS -> 2;
            case NO_WHITES, FILL_THE_CODE -> 3;
            case COMPARE_PEGS, COMPARE_SLOTS -> 4;
            case ADD_UP_KEYS, ADD_UP_BLACKS, COUNT_THE_GROUP -> 5;
            case SUPPOSE, AGREEMENT, SEARCH -> 6;
        };
    }
}
