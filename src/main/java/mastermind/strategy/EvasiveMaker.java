package mastermind.strategy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.Position;
import mastermind.rules.Secret;
import mastermind.rules.SplitMix;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.count.Sample;
import mastermind.solver.search.Budget;
import mastermind.strategy.guess.TimedSearch;

/**
 * This code-maker has no secret, and gives whichever score leaves the most codes. While the codes can be listed, its
 * answer depends only on the rows and the seed, and must stay the same in every release. With more codes than that, it
 * judges by a sample.
 */
public final class EvasiveMaker {
    private static final int MOST_LISTED = 100_000;
    private static final int SAMPLE_SIZE = 2000;

    /** The worst case is sought only among at most this many codes, which is the number on the classic board. */
    private static final int MOST_CODES_FOR_THE_WORST_CASE = 1296;

    private EvasiveMaker() {}

    /**
     * Returns the position with only as many tries as a sure win takes, or unchanged if no sure win is found. Luck
     * plays no part against this maker, so a guess is only as good as its worst case. Once no try is to spare, advice
     * and ratings judge a guess by that worst case.
     */
    public static Position withNoTryToSpare(Position position, Budget budget) {
        List<Code> codes = Candidates.of(position, budget)
                .all(MOST_CODES_FOR_THE_WORST_CASE)
                .orElse(List.of());
        Map<Secret, Long> secrets = new LinkedHashMap<>();
        position.secrets(codes).forEach(secret -> secrets.put(secret, 1L));
        int most = Math.min(codes.size(), position.triesLeft().orElse(Position.MAX_ROWS - position.size()));
        return IntStream.rangeClosed(1, most)
                .mapToObj(tries -> position.under(position.rules().withTries(OptionalInt.of(position.size() + tries))))
                .filter(tight -> new TimedSearch(tight, secrets, codes.get(0), budget).findsASureWin())
                .findFirst()
                .orElse(position);
    }

    /**
     * Returns the feedback that leaves the most codes. At least one code must fit the position. The feedback is true of
     * such a code, and is a win only when no other feedback is possible.
     */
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
        // Ties are broken in the same way in every release, because Java specifies Random, this shuffle and a stable
        // sort.
        Collections.shuffle(scores, new Random(rowSeed));
        scores.sort(Comparator.comparingInt(
                score -> -parts.getOrDefault(score, List.of()).size()));
        return scores.isEmpty() ? win : scores.get(0);
    }
}
