package mastermind.notation.row;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mastermind.rules.Feedback;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Score;

/** The ways to write feedback, whole or in part. */
public final class FeedbackGrammar {
    public enum Notation {
        PAIR,
        LABELLED,
        KEY_PEGS,
        /** One bare count, where the rules say what it counts. */
        SINGLE,
        /** A word for no key pegs, at home in any file. */
        NONE,
        /** With a question mark or the word "total", likewise at home in any file. */
        PARTIAL;

        boolean suits(Notation other) {
            return this == other || this == NONE || this == PARTIAL;
        }
    }

    /**
     * Feedback as written. {@code b} is the count labelled B, which is white in a file that uses A, and else black. A single
     * count stands as the blacks. A count that was written as a question mark is {@link #UNKNOWN}.
     */
    public record Written(Notation notation, int black, int white, int b, boolean usesA, boolean total) {
        public static final Written NOTHING = new Written(Notation.NONE, 0, 0);

        Written(Notation notation, int black, int white) {
            this(black == UNKNOWN || white == UNKNOWN ? Notation.PARTIAL : notation, black, white, 0, false, false);
        }

        /** Whites say nothing without the blacks, so these cannot be taken. */
        public boolean hasWhitesAlone() {
            return black == UNKNOWN && white != UNKNOWN;
        }

        /** Whether it states no more than the one count that this rule gives, or a win. */
        public boolean suits(FeedbackKind rule, int pegs) {
            Feedback said = feedback(false, rule);
            return rule == FeedbackKind.WHOLE
                    || said.kind() == rule
                    || said.kind() == FeedbackKind.UNKNOWN
                    || said.equals(FeedbackKind.BLACK.of(new Score(pegs, 0)));
        }

        public Feedback feedback(boolean fileUsesA, FeedbackKind rule) {
            if (notation == Notation.PARTIAL) {
                return black == UNKNOWN
                        ? FeedbackKind.UNKNOWN.of(Score.NONE)
                        : (total ? FeedbackKind.TOTAL : FeedbackKind.BLACK).of(new Score(black, 0));
            }
            Score score = fileUsesA ? new Score(black, Math.max(white, b)) : new Score(Math.max(black, b), white);
            boolean oneCount = notation == Notation.SINGLE
                    || notation == Notation.NONE
                    || (rule == FeedbackKind.BLACK && notation != Notation.PAIR && score.white() == 0);
            return oneCount ? rule.of(score) : Feedback.of(score);
        }

        Feedback plainly() {
            return feedback(false, FeedbackKind.WHOLE);
        }
    }

    static final int UNKNOWN = -1;

    private static final List<String> NUMBER_WORDS =
            List.of("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");
    private static final String COUNT = "(?<count>\\d++|\\?|no|" + String.join("|", NUMBER_WORDS) + ")";
    private static final String LABEL = "(?<label>blacks?|bulls?|whites?|cows?|[abwc])(?![a-z])";
    private static final String GAP = "[\\s,;/&+|.]*+";
    private static final Pattern FILLER = Pattern.compile("(?<![a-z])(and|with|plus|key|pegs?|pins?)(?![a-z])");
    private static final Pattern COUNT_FIRST =
            Pattern.compile(COUNT + "\\s*+(?:[x×]\\s*+)?" + LABEL + GAP + "(?:-\\s++)?");
    private static final Pattern LABEL_FIRST = Pattern.compile(LABEL + "\\s*+[:=]?\\s*+" + COUNT + GAP);
    private static final Pattern PAIR =
            Pattern.compile("(\\d++|\\?)(?:\\s*+[,;/:|]\\s*+|-|\\s*+-\\s++|\\s++|(?=\\?))(\\d++|\\?)\\.?");
    private static final Pattern TOTAL =
            Pattern.compile("(?:total\\s*+[:=]?\\s*+(\\d++)|(\\d++)\\s*+(?:in\\s++)?total)\\.?");
    private static final Pattern SINGLE = Pattern.compile("(\\d{1,2}+)(?:\\s*+(?:correct|right))?\\.?");
    private static final Pattern NONE = Pattern.compile("(none|nothing|no(\\s+match(es)?)?)\\.?");
    private static final String BLACK_KEYS = "b●⚫⬤•⬛";
    private static final String WHITE_KEYS = "w○⚪◯◦⬜";
    private static final String KEY = "[" + BLACK_KEYS + WHITE_KEYS + ".·_…-]";
    /** Keys that could also be colours stand in one run or all apart, unless a divider shows where they start. */
    private static final Pattern KEYS =
            Pattern.compile(KEY + "++|" + KEY + "([\\s,;]++" + KEY + ")++|[●○◯⬤•◦.·_\\s]++");

    private static final Pattern GROUPED_KEYS = Pattern.compile("(" + KEY + "|\\s)++");
    private static final Pattern BRACKETS = Pattern.compile("[" + GuessGrammar.BRACKETS + "]");

    /** A lone question mark. */
    private static final Written FORGOTTEN = new Written(Notation.PARTIAL, UNKNOWN, UNKNOWN);

    private FeedbackGrammar() {}

    /** Under a rule of one count, a bare number is that count, and two bare numbers are taken only after a divider. */
    static Optional<Written> parse(String written, boolean afterDivider, FeedbackKind rule) {
        String text = BRACKETS.matcher(written.toLowerCase(Locale.ROOT))
                .replaceAll(" ")
                .strip();
        Matcher single = SINGLE.matcher(text);
        if (rule != FeedbackKind.WHOLE && single.matches()) {
            return Optional.of(new Written(Notation.SINGLE, count(single.group(1)), 0));
        }
        Matcher total = TOTAL.matcher(text);
        if (total.matches()) {
            return Optional.of(new Written(
                    Notation.PARTIAL,
                    count(Objects.requireNonNullElse(total.group(1), total.group(2))),
                    0,
                    0,
                    false,
                    true));
        }
        return text.equals("?")
                ? Optional.of(FORGOTTEN)
                : twoCounts(text, afterDivider)
                        .filter(found ->
                                rule == FeedbackKind.WHOLE || afterDivider || found.notation() != Notation.PAIR);
    }

    private static Optional<Written> twoCounts(String text, boolean afterDivider) {
        Matcher pair = PAIR.matcher(text);
        if (pair.matches()) {
            return Optional.of(new Written(Notation.PAIR, count(pair.group(1)), count(pair.group(2))));
        }
        if (KEYS.matcher(text).matches()
                || (afterDivider && GROUPED_KEYS.matcher(text).matches())) {
            // A dash before the keys is a divider, and is read with the guess.
            boolean divider = text.matches("-\\s.*[^-\\s].*");
            return divider
                    ? Optional.empty()
                    : Optional.of(new Written(Notation.KEY_PEGS, among(text, BLACK_KEYS), among(text, WHITE_KEYS)));
        }
        String bare = FILLER.matcher(text).replaceAll(" ").strip();
        if (NONE.matcher(bare).matches() || (bare.equals("0") && text.length() > 1)) {
            return Optional.of(new Written(Notation.NONE, 0, 0));
        }
        return labelled(bare, COUNT_FIRST).or(() -> labelled(bare, LABEL_FIRST));
    }

    /** Digits, a number's name, "no", or a question mark. */
    static int count(String text) {
        if (text.equals("?")) {
            return UNKNOWN;
        }
        return Character.isDigit(text.charAt(0)) ? Numerals.valueOf(text) : Math.max(0, NUMBER_WORDS.indexOf(text));
    }

    private static Optional<Written> labelled(String text, Pattern part) {
        Map<Character, Integer> counts = new HashMap<>();
        Matcher matcher = part.matcher(text);
        for (int at = 0; at < text.length(); at = matcher.end()) {
            if (!matcher.region(at, text.length()).lookingAt()
                    || counts.put(role(matcher.group("label")), count(matcher.group("count"))) != null) {
                return Optional.empty();
            }
        }
        boolean usesA = counts.containsKey('a');
        if (counts.isEmpty() || counts.size() > 2 || (usesA && counts.containsKey('k'))) {
            return Optional.empty();
        }
        int black = counts.getOrDefault(usesA ? 'a' : 'k', 0);
        int white = counts.getOrDefault('w', 0);
        int b = counts.getOrDefault('b', 0);
        Written written = counts.containsValue(UNKNOWN)
                ? partly(usesA ? black : black + b, usesA ? white + b : white, counts.size())
                : new Written(Notation.LABELLED, black, white, b, usesA, false);
        // "1 black 2 b" gives black twice.
        return counts.containsKey('b') && counts.containsKey('k') ? Optional.empty() : Optional.of(written);
    }

    /** A lone "? black" or "? white" leaves the other count unknown too, and not 0. */
    private static Written partly(int black, int white, int countsGiven) {
        return countsGiven == 1 ? FORGOTTEN : new Written(Notation.PARTIAL, black, white);
    }

    /** k for black, w for white, and the letters a and b for themselves. */
    private static char role(String label) {
        char initial = label.charAt(0);
        if (initial == 'w' || initial == 'c') {
            return 'w';
        }
        return label.length() == 1 ? initial : 'k';
    }

    private static int among(String text, String keys) {
        return (int) text.chars().filter(key -> keys.indexOf(key) >= 0).count();
    }
}
