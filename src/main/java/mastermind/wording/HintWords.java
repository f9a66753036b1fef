package mastermind.wording;

import mastermind.notation.text.Spelling;
import mastermind.strategy.Split;
import mastermind.strategy.Strategy;
import mastermind.strategy.Suggestion;

/** This class says in sentences why a guess is suggested, and how it was chosen. */
public final class HintWords {
    private HintWords() {}

    public static String why(Suggestion suggestion) {
        if (suggestion.lies() > 0) {
            return whyDespiteLies(suggestion);
        }
        Split split = suggestion.split();
        if (split.isOneCode()) {
            return Words.text("hint.onlyCode");
        }
        String gain = split.exact()
                ? Words.text("hint.split", split.largestPart(), split.codes())
                : Words.text("hint.sampledSplit", split.largestPart() / (double) split.codes(), split.codes());
        boolean timed = suggestion.chance().filter(chance -> chance.value() < 1).isPresent();
        return suggestion.possible()
                ? gain
                : Words.sentences(gain, Words.text("hint.cannotWin"), timed ? "" : advantage(suggestion.strategy()));
    }

    /**
     * Returns the reason for a guess where rows may be wrong. The next feedback may be a lie too, so it promises
     * nothing about how many codes will remain.
     */
    private static String whyDespiteLies(Suggestion suggestion) {
        boolean last = suggestion.split().isOneCode();
        return Words.sentences(
                last ? Words.text("hint.onlyCode") : "",
                suggestion.possible() ? "" : Words.text("hint.onlyAsks"),
                allowance(suggestion.lies()));
    }

    /** Returns the sentence that says how many wrong rows are allowed for. It is empty if there are none. */
    public static String allowance(int lies) {
        return Words.text("hint.allowance", lies);
    }

    public static String method(Suggestion suggestion) {
        return Words.text(
                "hint.method", Spelling.of(suggestion.strategy()), Words.of("strategy", suggestion.strategy()));
    }

    /**
     * Ties go to a code that can be the secret, so a guess that cannot is strictly better by the strategy's measure.
     */
    private static String advantage(Strategy strategy) {
        return Words.text(
                switch (strategy) {
                    case MINIMAX -> "advantage.worstCase";
                    case EXPECTED_SIZE -> "advantage.average";
                    case MOST_PARTS -> "advantage.parts";
                    case OPTIMAL -> "advantage.guesses";
                    case SAMPLED -> "advantage.sampled";
                    case DEEP -> "advantage.deep";
                    case ENTROPY, SMALLEST, BEST -> "advantage.information";
                });
    }
}
