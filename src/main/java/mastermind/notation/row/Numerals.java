package mastermind.notation.row;

import mastermind.rules.Score;

/** Runs of digits of any length, as numbers. */
public final class Numerals {
    private static final int MOST_DIGITS = 9;

    private Numerals() {}

    /** A number past {@link Score.MAX_KEYS} is read as that, which is past every limit. */
    public static int valueOf(String digits) {
        String significant = withoutLeadingZeros(digits);
        return significant.length() > MOST_DIGITS ? Score.MAX_KEYS : Integer.parseInt(significant);
    }

    public static String withoutLeadingZeros(String text) {
        return text.replaceFirst("^0+(?=\\d)", "");
    }
}
