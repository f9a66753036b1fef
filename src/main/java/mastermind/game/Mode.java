package mastermind.game;

import java.util.List;

/** These are the four ways to play. Each has its own game in the window, and its own file in the data folder. */
public enum Mode {
    BREAK,
    MAKE,
    ASSIST,
    PUZZLE;

    /** Returns the opponents that the player can choose among in this mode. */
    public List<Opponent> opponents() {
        return switch (this) {
            case BREAK -> List.of(Maker.values());
            case MAKE -> List.of(Strength.values());
            case ASSIST -> List.of();
            case PUZZLE -> List.of(Level.values());
        };
    }
}
