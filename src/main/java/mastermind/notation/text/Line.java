package mastermind.notation.text;

import java.text.Normalizer;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * This record holds a line of text with its number. In {@code text}, variants of spaces, dashes and other signs have
 * been made uniform. An error quotes the line as it was {@code written}.
 */
public record Line(long number, String text, String written) {

    /** This value is used for a text that is not on any line of a file. */
    public static final Line NONE = new Line(BadInput.NO_LINE, "", "");

    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\x{FE0E}\\x{FE0F}\\x{20E3}]");
    private static final Pattern SPACE = Pattern.compile("[\\p{Z}\\f\\x{0B}\\x{85}]");
    private static final Pattern UPRIGHT = Pattern.compile("[│┃║]");
    private static final Pattern DASH = Pattern.compile("[\\p{Pd}\u2212\\p{InBox_Drawing}]");
    private static final Pattern ARROW = Pattern.compile("[→⇒⟶➔➜➡]");
    private static final Pattern WIDE = Pattern.compile("[\\x{FF01}-\\x{FF5E}]");
    private static final Pattern EMPTY_CELLS = Pattern.compile("[\\s,;\"]*+");

    public static Line cleaned(long number, String raw) {
        if (raw.chars().allMatch(character -> character >= ' ' && character <= '~')) {
            return new Line(number, raw, raw);
        }
        String text = INVISIBLE.matcher(raw).replaceAll("");
        text = SPACE.matcher(text).replaceAll(" ");
        text = UPRIGHT.matcher(text).replaceAll("|");
        text = DASH.matcher(text).replaceAll("-");
        text = ARROW.matcher(text).replaceAll("->");
        text = WIDE.matcher(text)
                .replaceAll(wide -> Matcher.quoteReplacement(Normalizer.normalize(wide.group(), Normalizer.Form.NFKC)));
        return new Line(number, Normalizer.normalize(text, Normalizer.Form.NFC), raw);
    }

    /** Returns every line of the text, even an empty one at its end. */
    public static List<Line> allOf(String text) {
        String[] lines = text.split("\\r\\n|[\\n\\r\\x{85}\\u2028\\u2029]", -1);
        return IntStream.range(0, lines.length)
                .mapToObj(at -> cleaned(at + 1L, lines[at]))
                .toList();
    }

    /** Returns whether the line is empty, or is a spreadsheet row whose cells are all empty. */
    public boolean isEmpty() {
        return EMPTY_CELLS.matcher(text).matches();
    }

    public boolean isComment() {
        return text.stripLeading().startsWith("#");
    }

    public Line with(String changed) {
        return new Line(number, changed, written);
    }

    public BadInput bad(InputProblem problem, Object... details) {
        return new BadInput(number, problem, details).quoting(number == BadInput.NO_LINE ? "" : written);
    }
}
