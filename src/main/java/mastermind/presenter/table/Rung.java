package mastermind.presenter.table;

import java.util.Arrays;

/** How far up the ladder of hints the player has asked, in this position. */
public enum Rung {
    NONE,
    COUNT,
    DEDUCTION,
    SMALLEST,
    BEST;

    public Rung next() {
        return Arrays.stream(values())
                .filter(rung -> !reaches(rung))
                .findFirst()
                .orElse(BEST);
    }

    public boolean reaches(Rung other) {
        return compareTo(other) >= 0;
    }
}
