package mastermind.presenter.menu;

/** A custom game as the player types it. The row limit and the seed apply only to a {@code contest}, and may be blank. */
public record CustomGame(String pegs, String colours, boolean repeats, boolean contest, String rowLimit, String seed) {}
