package mastermind.notation.text;

/** What neither a text nor an option said of the board, and whether the text speaks of bulls or cows. */
public record Unstated(boolean colours, boolean repeats, boolean bullsAndCows) {
    public static final Unstated NOTHING = new Unstated(false, false, false);
}
