package mastermind.presenter.setup;

/** A custom game as the player types it. The row limit and the seed apply only when {@code breaking} a code, and may be blank. */
public record CustomGame(
        String pegs, String colours, boolean repeats, boolean breaking, String rowLimit, String seed) {}
