package mastermind.notation.row;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mastermind.rules.Feedback;

/** The three ways to write feedback. */
public final class FeedbackGrammar {
    public enum Notation {
        PAIR,
        LABELLED,
        KEY_PEGS,
        /** A word for no key pegs, at home in any file. */
        NONE
    }

    /** Feedback as written. {@code b} is the count labelled B, which is white in a file that uses A, and else black. */
    public record Written(Notation notation, int black, int white, int b, boolean usesA) {
        public static final Written NOTHING = new Written(Notation.NONE, 0, 0);

        Written(Notation notation, int black, int white) {
            this(notation, black, white, 0, false);
        }

        public Feedback feedback(boolean fileUsesA) {
            return fileUsesA ? Feedback.of(black, Math.max(white, b)) : Feedback.of(Math.max(black, b), white);
        }
    }

    private static final List<String> NUMBER_WORDS =
            List.of("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");
    private static final String COUNT = "(?<count>\\d++|no|" + String.join("|", NUMBER_WORDS) + ")";
    private static final String LABEL = "(?<label>blacks?|bulls?|whites?|cows?|[abwc])(?![a-z])";
    private static final String GAP = "[\\s,;/&+|.]*+";
    private static final Pattern FILLER = Pattern.compile("(?<![a-z])(and|with|plus|key|pegs?|pins?)(?![a-z])");
    private static final Pattern COUNT_FIRST =
            Pattern.compile(COUNT + "\\s*+(?:[x×]\\s*+)?" + LABEL + GAP + "(?:-\\s++)?");
    private static final Pattern LABEL_FIRST = Pattern.compile(LABEL + "\\s*+[:=]?\\s*+" + COUNT + GAP);
    private static final Pattern PAIR = Pattern.compile("(\\d++)(?:\\s*+[,;/:|]\\s*+|-|\\s*+-\\s++|\\s++)(\\d++)\\.?");
    private static final Pattern NONE = Pattern.compile("(none|nothing|no(\\s+match(es)?)?)\\.?");
    private static final String BLACK_KEYS = "b●⚫⬤•⬛";
    private static final String WHITE_KEYS = "w○⚪◯◦⬜";
    private static final String KEY = "[" + BLACK_KEYS + WHITE_KEYS + ".·_…-]";
    /** Keys that could also be colours stand in one run or all apart, unless a divider shows where they start. */
    private static final Pattern KEYS =
            Pattern.compile(KEY + "++|" + KEY + "([\\s,;]++" + KEY + ")++|[●○◯⬤•◦.·_\\s]++");

    private static final Pattern GROUPED_KEYS = Pattern.compile("(" + KEY + "|\\s)++");
    private static final Pattern BRACKETS = Pattern.compile("[" + GuessGrammar.BRACKETS + "]");

    private FeedbackGrammar() {}

    static Optional<Written> parse(String written, boolean afterDivider) {
        String text = BRACKETS.matcher(written.toLowerCase(Locale.ROOT))
                .replaceAll(" ")
                .strip();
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

    /** Digits, a number's name, or "no". */
    private static int count(String text) {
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
        Written written =
                new Written(Notation.LABELLED, black, counts.getOrDefault('w', 0), counts.getOrDefault('b', 0), usesA);
        // "1 black 2 b" gives black twice.
        return counts.containsKey('b') && counts.containsKey('k') ? Optional.empty() : Optional.of(written);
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
