package mastermind.session;

import java.util.Arrays;

/** How far up the ladder of hints the player has asked, in this position. */
public enum HintLevel {
    NONE,
    COUNT,
    DEDUCTION,
    SMALLEST,
    BEST;

    public HintLevel next() {
        return Arrays.stream(values())
                .filter(hintLevel -> !reaches(hintLevel))
                .findFirst()
                .orElse(BEST);
    }

    public boolean reaches(HintLevel other) {
        return compareTo(other) >= 0;
    }
}
