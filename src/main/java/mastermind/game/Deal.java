package mastermind.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.Rules;
import mastermind.rules.Score;
import mastermind.rules.Secret;

/** What a seed decides. Players share seeds, so a seed must deal the same game in every release. */
final class Deal {
    /** The lie comes this early, so that a game which is meant to have one nearly always gets that far. */
    private static final int ROWS_THAT_MAY_LIE = 3;

    /** Neighbouring seeds would otherwise start {@link Random} on neighbouring numbers. */
    private static final long SPREAD = 0x9E3779B97F4A7C15L;

    private Deal() {}

    static Secret secret(Rules rules, long seed) {
        return rules.randomSecret(new Random(seed * SPREAD));
    }

    /** The truth, or in one row of about half the games the nearest lie that some code could have earned. */
    static Score shadyScore(Rules rules, long seed, int row, Code guess, Score truth) {
        Random random = new Random(~seed * SPREAD);
        if (!random.nextBoolean() || random.nextInt(ROWS_THAT_MAY_LIE) != row || truth.equals(rules.win())) {
            return truth;
        }
        List<Score> lies = new ArrayList<>(rules.scoresBeside(Feedback.of(truth)));
        lies.removeIf(lie -> lie.equals(rules.win()) || rules.told(lie).admits(truth));
        Collections.shuffle(lies, random);
        lies.sort(Comparator.comparingInt(Feedback.of(truth)::distanceTo));
        return lies.stream()
                .filter(lie -> new Clue(guess, lie).flawOn(rules).isEmpty())
                .findFirst()
                .orElse(truth);
    }
}
