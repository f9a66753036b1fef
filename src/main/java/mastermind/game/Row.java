package mastermind.game;

import mastermind.rules.Clue;

/** A scored row. One that is set aside stays on the board but is not a clue. */
public record Row(Clue clue, boolean setAside) {
    public Row(Clue clue) {
        this(clue, false);
    }
}
