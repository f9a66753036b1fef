package mastermind.strategy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.Position;
import mastermind.rules.SplitMix;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.count.Sample;
import mastermind.solver.search.Budget;

/**
 * A code-maker with no secret, who gives whichever score leaves the most codes. While the codes can be listed, that
 * depends on nothing but the rows and the seed, and must stay the same in every release. Past that it rests on a sample.
 */
public final class EvasiveMaker {
    private static final int MOST_LISTED = 100_000;
    private static final int SAMPLE_SIZE = 2000;

    private EvasiveMaker() {}

    /** Some code must fit. The score comes from one that does, and is all black only when no other is left. */
    public static Feedback score(Position position, Code guess, long seed, Budget budget) {
        position.rules().require(guess);
        long rowSeed = SplitMix.first(seed + position.size());
        Sample sample = Candidates.of(position, budget).sample(MOST_LISTED, SAMPLE_SIZE, rowSeed, Sample.Care.QUICK);
        if (sample.codes().isEmpty()) {
            throw new IllegalArgumentException("no code fits, so no score is honest");
        }
        Feedback win = position.rules().told(position.rules().win());

        Map<Feedback, List<Code>> parts = position.divide(guess, sample.codes());
        List<Feedback> scores = new ArrayList<>(parts.keySet());
        scores.remove(win);
        // Random, this shuffle and a stable sort are all fixed by Java's specification.
        Collections.shuffle(scores, new Random(rowSeed));
        scores.sort(Comparator.comparingInt(
                score -> -parts.getOrDefault(score, List.of()).size()));
        return scores.isEmpty() ? win : scores.get(0);
    }
}
