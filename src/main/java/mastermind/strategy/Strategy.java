package mastermind.strategy;

import mastermind.rules.FeedbackKind;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;

/** A strategy is a way to choose the next guess. */
public enum Strategy {
    SMALLEST,
    MINIMAX,
    EXPECTED_SIZE,
    ENTROPY,
    MOST_PARTS,
    OPTIMAL,
    /** This strategy improves a guess one peg at a time, so that it tells most about a sample of the codes. */
    SAMPLED,
    /** This strategy plays out the most promising guesses in full, which may take a few seconds. */
    DEEP,
    /** This strategy uses the strongest of the others that answers promptly. */
    BEST;

    /** Every code is tried, as a guess or as a secret, only on boards with at most this many codes. */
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
