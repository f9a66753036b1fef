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

/**
 * This class derives a game's secret, and the shady maker's lie, from a seed. Players share seeds, so a seed must deal
 * the same game in every release.
 */
final class Deal {
    /**
     * The lie falls within this many first rows, so that a game which is meant to have one nearly always reaches it.
     */
    private static final int ROWS_THAT_MAY_LIE = 3;

    /**
     * A seed is multiplied by this, because neighbouring seeds would otherwise start {@link Random} on similar numbers.
     */
    private static final long SPREAD = 0x9E3779B97F4A7C15L;

    private Deal() {}

    static Secret secret(Rules rules, long seed) {
        return rules.randomSecret(new Random(seed * SPREAD));
    }

    /**
     * Returns the shady maker's score for a row. That is the true score, except in one row of about half the games.
     * There it is the nearest false score that some code could have earned. The maker never lies about a win.
     */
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
