package mastermind.notation.row;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mastermind.notation.text.Numerals;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Marks;
import mastermind.rules.Rules;

/** Feedback in figures or in marks. {@link WordedFeedback} has the rest. */
final class FeedbackGrammar {
    private static final String COUNT = "(\\d++|\\?)";
    private static final Pattern PAIR =
            Pattern.compile(COUNT + "(?:\\s*+[,;/:|]\\s*+|-|\\s*+-\\s++|\\s++|(?=\\?))" + COUNT + "\\.?");
    private static final Pattern SINGLE = Pattern.compile("(\\d{1,2}+)(?:\\s*+(?:correct|right))?\\.?");
    private static final Pattern SIGNED =
            Pattern.compile("(?:\\+(\\d++))?[\\s,/]*+(?:-(\\d++))?(?:[\\s,/]*+\\+(\\d++))?\\.?");
    /** A dash and a space at the start are a white key peg in one file, and a divider in another. */
    private static final List<Map.Entry<Notation, Pattern>> SIGNS = List.of(
            Map.entry(Notation.SIGNS, Pattern.compile("(?!$)([+-]*+)[._·]*+")),
            Map.entry(Notation.SIGNS_APART, Pattern.compile("(?!$)((?:\\+(?:\\s|$))*+(?:-(?:\\s|$))*+)[._·\\s]*+")),
            Map.entry(
                    Notation.SIGNS_AFTER_DASH,
                    Pattern.compile("-(?:$|\\s)([+-]*+|(?:\\+\\s?)*+(?:-\\s?)*+)[._·\\s]*+")));

    private static final Pattern KEY_NAME = Pattern.compile("\\b(?:(b)lack|(w)hite|(r)ed)\\b[,;]?");
    private static final Pattern BAGELS = Pattern.compile("(?:(?:pico|fermi)[\\s,.!]*+)++|bagels?[.!]?");

    /** No feedback starts so, and most cuts of a long row do. */
    private static final Pattern THREE_NUMBERS = Pattern.compile("(?:\\d++[\\s,;|]++){2}\\d");

    /** Twice as many marks as any board has pegs. */
    private static final Pattern TOO_MANY_MARKS = Pattern.compile("(?:\\S\\s){" + 2 * Rules.MAX_PEGS + "}");

    private static final Pattern BRACKETS = Pattern.compile("[" + GuessGrammar.BRACKETS + "]");

    private static final String WHITE_KEYS = "w○⚪◯◦⬜";
    private static final List<KeyMarks> KEY_MARKS = List.of(
            KeyMarks.of(Notation.KEY_PEGS, "b●⚫⬤•⬛", WHITE_KEYS),
            KeyMarks.of(Notation.X_AND_O, "x", "o"),
            KeyMarks.of(Notation.RED_AND_WHITE, "r🔴", WHITE_KEYS));

    /** Keys that could also be colours stand in one run or all apart, unless a divider shows where they start. */
    private record KeyMarks(Notation notation, String black, String white, Pattern anywhere, Pattern afterDivider) {
        static KeyMarks of(Notation notation, String black, String white) {
            String key = "[" + black + white + ".·_…-]";
            String circles = notation == Notation.KEY_PEGS ? "|[●○◯⬤•◦.·_\\s]++" : "";
            return new KeyMarks(
                    notation,
                    black,
                    white,
                    Pattern.compile(key + "++|" + key + "([\\s,;]++" + key + ")++" + circles),
                    Pattern.compile("(" + key + "|\\s)++"));
        }

        Stream<WrittenFeedback> read(String text, boolean divided) {
            boolean fits = anywhere.matcher(text).matches()
                    || (divided && afterDivider.matcher(text).matches());
            // A dash before the keys is a divider, and is read with the guess.
            return fits && !text.matches("-\\s.*[^-\\s].*")
                    ? Stream.of(new WrittenFeedback(
                            notation,
                            Map.of(CountWord.BLACK, among(text, black), CountWord.WHITE, among(text, white)),
                            MarksGrammar.parse(text).orElse(Marks.ABSENT)))
                    : Stream.empty();
        }
    }

    private FeedbackGrammar() {}

    /** Every way to read the text as feedback. Under a rule of one count, two bare numbers are taken only after a divider. */
    static List<WrittenFeedback> parse(String written, boolean afterDivider, FeedbackKind rule) {
        if (THREE_NUMBERS.matcher(written).lookingAt()
                || TOO_MANY_MARKS.matcher(written).lookingAt()) {
            return List.of();
        }
        String text = BRACKETS.matcher(written.toLowerCase(Locale.ROOT).replace("(s)", ""))
                .replaceAll(" ")
                .strip();
        if (rule == FeedbackKind.SLOTS || MarksGrammar.hasSquares(text)) {
            return text.matches("\\?(\\s*+\\?)?")
                    ? List.of(WrittenFeedback.NOT_KNOWN)
                    : MarksGrammar.parse(text).map(WrittenFeedback::of).stream().toList();
        }
        Matcher single = SINGLE.matcher(text);
        Matcher pair = PAIR.matcher(text);
        if (rule != FeedbackKind.WHOLE && single.matches()) {
            return List.of(WrittenFeedback.of(Notation.SINGLE, count(single.group(1)), 0));
        }
        if (pair.matches()) {
            return rule == FeedbackKind.WHOLE || afterDivider || text.contains("?") || text.contains("/")
                    ? List.of(WrittenFeedback.of(Notation.PAIR, count(pair.group(1)), count(pair.group(2))))
                    : List.of();
        }
        if (text.equals("?")) {
            return List.of(WrittenFeedback.NOT_KNOWN);
        }
        if (text.equals("0")) {
            return List.of(WrittenFeedback.of(Notation.ZERO, 0, 0));
        }

        String marks = afterDivider ? KEY_NAME.matcher(text).replaceAll("$1$2$3") : text;
        if (BAGELS.matcher(text).matches()) {
            // Of the two words, only Fermi has an f, and only Pico a p.
            return List.of(WrittenFeedback.of(Notation.WORDED, among(text, "f"), among(text, "p")));
        }
        return Stream.of(
                        KEY_MARKS.stream().flatMap(keys -> keys.read(marks, afterDivider)),
                        signs(text).stream(),
                        signed(text).stream(),
                        WordedFeedback.parse(text).stream())
                .flatMap(each -> each)
                .toList();
    }

    /** Digits, or a question mark. */
    static int count(String text) {
        return text.equals("?") ? WrittenFeedback.UNKNOWN : Numerals.valueOf(text);
    }

    private static List<WrittenFeedback> signs(String text) {
        List<WrittenFeedback> read = new ArrayList<>();
        for (Map.Entry<Notation, Pattern> form : SIGNS) {
            Matcher signs = form.getValue().matcher(text);
            if (signs.matches()) {
                read.add(WrittenFeedback.of(form.getKey(), among(signs.group(1), "+"), among(signs.group(1), "-")));
            }
        }
        return read;
    }

    private static Optional<WrittenFeedback> signed(String text) {
        Matcher signed = SIGNED.matcher(text);
        if (!signed.matches() || !text.matches("[+-].*") || (signed.group(1) != null && signed.group(3) != null)) {
            return Optional.empty();
        }
        IntUnaryOperator count = group -> signed.group(group) == null ? 0 : count(signed.group(group));
        return Optional.of(
                WrittenFeedback.of(Notation.SIGNED, count.applyAsInt(1) + count.applyAsInt(3), count.applyAsInt(2)));
    }

    private static int among(String text, String keys) {
        return (int) text.codePoints().filter(key -> keys.indexOf(key) >= 0).count();
    }
}
