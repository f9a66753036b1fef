package mastermind.session;

import java.util.Arrays;
import java.util.List;

/** How far up the ladder of hints the player has asked, in this position. */
public enum HintLevel {
    NONE,
    COUNT,
    DEDUCTION,
    SMALLEST,
    BEST;

    /** How many hints it takes to get here. */
    public int hints() {
        return List.of(values()).indexOf(this);
    }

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
