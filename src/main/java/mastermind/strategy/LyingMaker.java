package mastermind.strategy;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToIntFunction;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.rules.Score;
import mastermind.rules.SplitMix;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.count.Sample;
import mastermind.solver.search.Budget;

/**
 * This code-maker has a secret and lies once, with the nearest false feedback that a code could earn. It never lies
 * about a win.
 *
 * <p>The harm of a lie is how many times as many codes it leaves as the truth would. The maker tells the truth while
 * the harm is small. It lies at the latest when the rows are about to run out, or when the truth would leave so few
 * codes that the next guess might win. While the codes can be listed, its answers depend only on the rows and the seed,
 * and must stay the same in every release.
 */
public final class LyingMaker {
    private static final int MOST_LISTED = 100_000;
    private static final int SAMPLE_SIZE = 2000;

    /**
     * The seed picks one value from each of these two arrays. The first says how many times as many codes a lie must
     * leave as the truth. The second is the number of codes below which the maker waits no longer.
     */
    private static final double[] WORTHWHILE_HARM = {1.2, 2, 4, 8};

    private static final int[] FEWEST_TO_WAIT = {4, 8, 12, 16};

    private LyingMaker() {}

    /**
     * Returns the maker's feedback to the guess. The scoring must be known.
     *
     * @param rowsLeft the number of rows that the game allows after this one
     */
    public static Feedback score(Position position, Code guess, Code secret, long seed, int rowsLeft, Budget budget) {
        Rules rules = position.rules();
        Score score = rules.score(secret, guess);
        Feedback truth = rules.told(score);
        if (guess.equals(secret) || !position.allows(secret)) {
            return truth;
        }
        // Where only totals are stated, guesses that have been played still count among the codes that a lie leaves.
        // That must stay so, or a seed would give another game.
        Position counted = position.under(rules.hasMarks() ? rules : rules.withFeedback(FeedbackKind.WHOLE));
        Sample sample = Candidates.of(counted, budget)
                .sample(MOST_LISTED, SAMPLE_SIZE, seed + position.size(), Sample.Care.QUICK);
        Map<Feedback, List<Code>> parts = position.divide(guess, sample.codes());
        ToIntFunction<Feedback> left =
                feedback -> parts.getOrDefault(feedback, List.of()).size();
        Feedback lie = rules.scoresBeside(truth).stream()
                .filter(other -> !other.equals(rules.win()))
                .map(rules::told)
                .distinct()
                .filter(other -> !other.admits(score))
                .sorted(Comparator.<Feedback>comparingInt(other -> other.distanceTo(score))
                        .thenComparingInt(other -> -left.applyAsInt(other)))
                .filter(other -> new Clue(guess, other).flawOn(rules).isEmpty())
                .findFirst()
                .orElse(truth);
        Random random = new Random(SplitMix.first(seed));
        boolean worthwhile = left.applyAsInt(lie)
                >= WORTHWHILE_HARM[random.nextInt(WORTHWHILE_HARM.length)] * left.applyAsInt(truth);
        boolean lastChance = rowsLeft <= 1
                || (sample.whole() && left.applyAsInt(truth) < FEWEST_TO_WAIT[random.nextInt(FEWEST_TO_WAIT.length)]);
        return worthwhile || lastChance ? lie : truth;
    }
}
