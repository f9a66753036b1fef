package mastermind.notation.text;

import java.util.List;

/** What neither a text nor an option said of the board, whether the text speaks of bulls or cows, and what else it may mean. */
public record Unstated(boolean colours, boolean repeats, boolean bullsAndCows, List<OtherReading> readings) {
    public static final Unstated NOTHING = new Unstated(false, false, false, List.of());
}
