package mastermind.strategy;

import mastermind.rules.FeedbackKind;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;

/** A way to choose the next guess. */
public enum Strategy {
    SMALLEST,
    MINIMAX,
    EXPECTED_SIZE,
    ENTROPY,
    MOST_PARTS,
    OPTIMAL,
    /** Climbs towards the guess that tells most about a sample of the codes. */
    SAMPLED,
    /** Plays out the most promising guesses in full, which may take a few seconds. */
    DEEP,
    /** The strongest of the others that answers promptly. */
    BEST;

    /** The largest board on which every code is tried as a guess, or as a secret. */
    public static final int MOST_CODES_LISTED = 300_000;

    public static final int MOST_CODES_FOR_OPTIMAL = 5040;

    public boolean suits(Rules rules) {
        return switch (this) {
            case SMALLEST, SAMPLED, DEEP, BEST -> true;
            case MINIMAX, EXPECTED_SIZE, ENTROPY, MOST_PARTS ->
                rules.ofGuesses().hasAtMost(MOST_CODES_LISTED);
            case OPTIMAL ->
                rules.ofGuesses().hasAtMost(MOST_CODES_FOR_OPTIMAL)
                        && rules.scoring() != Scoring.UNKNOWN
                        && rules.feedback() == FeedbackKind.WHOLE;
        };
    }
}
