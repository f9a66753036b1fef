package mastermind.wording;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;
import java.util.stream.Collectors;
import mastermind.solver.count.Count;

/** This class puts counts of codes in words. An estimate is always marked as one. */
public final class CountWords {
    private static final int MOST_PLAIN_DIGITS = 7;

    private static final String RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

    private CountWords() {}

    /** Returns the count in a form for scripts: {@code 1296}, {@code ~4.1e15} or {@code at least 750000}. */
    public static String plain(Count count) {
        if (count.kind() == Count.Kind.AT_LEAST) {
            return Words.text("count.plainBound", count.value().toString());
        }
        return count.exact() ? count.value().toString() : "~" + scientific(count.value());
    }

    /**
     * Returns the count in a form that fits beside a row. A long exact count is rounded and marked with ≈, and only an
     * estimate is marked with ~.
     */
    public static String brief(Count count) {
        if (count.kind() == Count.Kind.AT_LEAST) {
            return "≥" + Words.text("count.number", count.value());
        }
        if (count.exact() && digits(count.value()) > MOST_PLAIN_DIGITS) {
            return "≈" + number(count.value());
        }
        return (count.exact() ? "" : "~") + number(count.value());
    }

    /** Returns a text that is short enough for a title, such as "9 codes fit". */
    public static String heading(Count count) {
        boolean rounded = !count.exact() || digits(count.value()) > MOST_PLAIN_DIGITS;
        return Words.text(
                count.kind() == Count.Kind.AT_LEAST
                        ? "count.headingAtLeast"
                        : rounded ? "count.headingAbout" : "count.heading",
                number(count.value()),
                count.value());
    }

    /** Returns how many codes fit, and a second sentence if they may have some wrong rows. */
    public static String sentence(Count count, int lies) {
        String fit;
        if (count.kind() == Count.Kind.AT_LEAST) {
            fit = Words.text("count.atLeast", count.value());
        } else if (count.exact()) {
            fit = Words.text("count.exact", count.value());
        } else {
            fit = Words.text("count.estimate", number(count.value()), number(count.low()), number(count.high()));
        }
        return Words.sentences(fit, HintWords.allowance(lies));
    }

    private static String number(BigInteger value) {
        if (digits(value) <= MOST_PLAIN_DIGITS) {
            return Words.text("count.number", value);
        }
        String[] parts = scientific(value).split("e", 2);
        return Words.text("count.power", Double.valueOf(parts[0]), raised(Integer.parseInt(parts[1])));
    }

    private static String scientific(BigInteger value) {
        return String.format(Locale.ROOT, "%.1e", new BigDecimal(value)).replaceFirst("e\\+0?", "e");
    }

    private static String raised(int exponent) {
        return String.valueOf(exponent)
                .chars()
                .mapToObj(digit -> String.valueOf(RAISED_DIGITS.charAt(digit - '0')))
                .collect(Collectors.joining());
    }

    private static int digits(BigInteger value) {
        return value.toString().length();
    }
}
