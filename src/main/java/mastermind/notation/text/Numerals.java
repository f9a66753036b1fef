package mastermind.notation.text;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import mastermind.rules.Score;

/** This class reads numbers that are written as digits, of any length, or as English words. */
public final class Numerals {
    public static final List<String> WORDS =
            List.of("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");

    private static final int MOST_DIGITS = 9;

    private Numerals() {}

    /**
     * Returns the number that the digits spell. A number above {@link Score#MAX_KEYS} is read as that, which exceeds
     * every limit of a board.
     */
    public static int valueOf(String digits) {
        String significant = withoutLeadingZeros(digits);
        return significant.length() > MOST_DIGITS ? Score.MAX_KEYS : Integer.parseInt(significant);
    }

    public static String withoutLeadingZeros(String text) {
        return text.startsWith("0") ? text.replaceFirst("^0+(?=\\d)", "") : text;
    }

    public static OptionalInt inFiguresOrWords(String text) {
        return text.matches("\\d++")
                ? OptionalInt.of(valueOf(text))
                : IntStream.of(WORDS.indexOf(text))
                        .filter(number -> number >= 0)
                        .findAny();
    }
}
