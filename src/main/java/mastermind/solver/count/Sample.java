package mastermind.solver.count;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.solver.search.Budget;
import mastermind.solver.search.Survey;

/**
 * This record holds codes that fit the clues. If {@code whole} is true, they are all such codes, in ascending order.
 * Otherwise they are a roughly uniform sample, which may have repeats.
 */
public record Sample(List<Code> codes, boolean whole) {
    public enum Care {
        /**
         * The quick survey is used without a check. Code-makers replay their seeds through it, so its draws must not
         * change.
         */
        QUICK,
        /**
         * The quick survey is checked against a fitted one. If they disagree on the number of codes, the sample is
         * drawn again with the fitted one.
         */
        CHECKED,
        /**
         * The sample is checked as with {@code CHECKED}, and more passes are made if they draw few codes. Only such a
         * sample is good enough for estimating proportions.
         */
        AMPLE
    }

    private static final int PASSES = 4;
    private static final int PILOT_WIDTH = 24;
    private static final double MOST_DISAGREEMENT = 1.5;
    private static final int SHUFFLE_MOVES = 24;
    private static final int STEPS_FOR_MORE_DRAWS = 80_000;

    public Sample {
        codes = List.copyOf(codes);
    }

    /** Returns a roughly uniform sample of {@code size} codes. Some code must fit the position. */
    public static Sample drawn(Position position, int size, long seed, Care care, Budget budget) {
        boolean checked = care != Care.QUICK;
        Random random = new Random(seed);
        Survey survey = new Survey(position, random, budget);
        int width = Math.max(1, size / (2 * PASSES));
        List<Survey.Draw> draws = passes(survey, width);
        Survey careful = checked ? Survey.fitted(position, new Random(~seed), budget) : survey;
        if (checked && !agree(weightOf(draws) / PASSES, weightOf(careful.run(PILOT_WIDTH)))) {
            survey = careful;
            draws = passes(survey, Math.max(1, width / 2));
        }
        while (draws.isEmpty()) {
            survey = careful;
            width *= 2;
            draws = passes(survey, width);
        }
        // With few rows a pass has little to branch on, and with none it draws one code.
        long lastStep = budget.steps() + STEPS_FOR_MORE_DRAWS;
        while (care == Care.AMPLE && draws.size() < size && budget.steps() < lastStep) {
            draws.addAll(survey.run(width));
        }
        List<Code> codes = new ArrayList<>();
        double gap = weightOf(draws) / size;
        double reached = random.nextDouble() * gap;
        for (Survey.Draw draw : draws) {
            for (reached += draw.weight(); reached >= gap; reached -= gap) {
                budget.spend(1);
                codes.add(shuffled(draw.code(), position, random));
            }
        }
        return new Sample(codes, false);
    }

    private static List<Survey.Draw> passes(Survey survey, int width) {
        return Stream.generate(() -> survey.run(width))
                .limit(PASSES)
                .flatMap(List::stream)
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static double weightOf(List<Survey.Draw> draws) {
        return draws.stream().mapToDouble(Survey.Draw::weight).sum();
    }

    private static boolean agree(double one, double other) {
        return Math.max(one, other) < MOST_DISAGREEMENT * Math.min(one, other);
    }

    /**
     * Returns the end of a short random walk among the codes that fit. The walk makes the copies of one draw differ
     * from each other, and favours no code.
     */
    private static Code shuffled(Code start, Position position, Random random) {
        Rules rules = position.rules();
        Code code = start;
        for (int move = 0; move < SHUFFLE_MOVES; move++) {
            int slot = random.nextInt(rules.pegs());
            int colour = random.nextInt(rules.colours());
            boolean swaps = random.nextBoolean();
            Code next = swaps ? code.swapped(slot, random.nextInt(rules.pegs())) : code.with(slot, colour);
            if ((swaps || rules.secretRepeats() || code.count(colour) == 0) && position.allows(next)) {
                code = next;
            }
        }
        return code;
    }
}
