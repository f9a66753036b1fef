package mastermind.strategy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import mastermind.rules.Clues;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.solver.count.Counter;
import mastermind.solver.count.Sample;
import mastermind.solver.search.Budget;

/** A code-maker with no secret, who gives whichever feedback leaves the most codes. */
public final class EvasiveMaker {
    private static final int SAMPLE_SIZE = 2000;

    private EvasiveMaker() {}

    /** The feedback always comes from a code that fits, and is all black only when no other code is left. */
    public static Feedback feedback(Clues clues, Code guess, long seed, Budget budget) {
        long rowSeed = new SplittableRandom(seed + clues.size()).nextLong();
        Sample sample = Sample.of(clues, Counter.ALWAYS_EXACT, SAMPLE_SIZE, rowSeed, budget);
        Map<Feedback, List<Code>> parts = guess.divide(sample.codes());
        List<Feedback> feedbacks = new ArrayList<>(parts.keySet());
        feedbacks.remove(clues.board().win());
        Collections.shuffle(feedbacks, new Random(rowSeed));
        return feedbacks.stream()
                .max(Comparator.comparingInt(
                        feedback -> parts.getOrDefault(feedback, List.of()).size()))
                .orElse(clues.board().win());
    }
}
