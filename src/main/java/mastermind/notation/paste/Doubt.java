package mastermind.notation.paste;

import java.util.List;
import mastermind.notation.text.Line;

/**
 * A doubt is an assumption of the reader's, with the other ways to read the text. Whether it must be asked about takes
 * a search.
 *
 * @param shown whether the text itself speaks for another reading, so that it is taken if it alone leaves a code
 * @param readings the first is the text as it was read, unless it is asked {@link When#ALWAYS}
 */
public record Doubt(Line line, When when, boolean shown, List<Reading> readings) {
    public enum When {
        ALWAYS,
        IF_ANOTHER_FITS,
        BEFORE_ACCUSING
    }

    /**
     * A meaning is what a reading takes to be so. Each has a sentence for the player, and a line that says it in a
     * text. Both may use the reading's number.
     */
    public enum Meaning {
        PEGS("pegs: #"),
        COLOURS("colours: #"),
        ALL_DIGITS("colours: 0-9"),
        X_IS_EXACT("X = right place, O = wrong place"),
        O_IS_EXACT("O = right place, X = wrong place"),
        BLACKS_FIRST("Guess Black White"),
        WHITES_FIRST("Guess White Black"),
        TOTAL_FIRST("Guess Total Black"),
        TOTAL_SECOND("Guess Black Total"),
        BOTH_COUNTS("feedback: whole"),
        BLACKS_ALONE("feedback: black"),
        TOTAL_ALONE("feedback: total"),
        ONE_GAME("pegs: #"),
        NEW_GAME("pegs: #");

        private final String line;

        Meaning(String line) {
            this.line = line;
        }

        String line(int number) {
            return line.replace("#", String.valueOf(number));
        }
    }

    /** The edit makes the text say what the reading takes it to mean. */
    public record Reading(Meaning meaning, int number, TextEdit edit) {}
}
