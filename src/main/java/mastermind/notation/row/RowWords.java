package mastermind.notation.row;

import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The words, labels and dividers that stand around a guess and say nothing about it. */
public final class RowWords {
    /** Words that a row's number may follow. */
    public static final String NAMES = "guess|row|try|turn|move|attempt|round|clue|hint";

    public static final String BULLET = "[\\s\"|*•]*+(?:[->]\\s[\\s\"]*+)?";

    private static final String LEADING =
            "(?:(?:your|my|the|enter|please|i|you|we|then|next|computer|player|\\d++(?:st|nd|rd|th)|first|second|third|fourth|fifth|last)(?:['’]s)?\\s++)*+";
    private static final String NUMBER = "(?:#\\s*+)?\\d{1,4}+(?:\\s++of\\s++\\d++|/\\d++)?\\s*+(?:->|[.):|=]|-\\s)";
    private static final String NAME =
            LEADING + "(?:" + NAMES + "|guessed|guesses|tried|played)(?![a-z])(?:\\s++(?:was|is)\\b)?\\s*+";
    private static final String DIVIDER = "(?:\\s*+(?:->|[|:=]|-\\s))?";

    /** A number with only a space after it may be a peg, so it is no label unless the whole file shows that. */
    private static final Pattern LABEL = Pattern.compile("(?i)" + BULLET + "(?:" + NAME + "(?:" + NUMBER
            + "|#\\s*+\\d{1,4}+[\\s,;-]|\\d{1,4}+(?=[,;]\\s*+[^\\s,;]{3}))?"
            + "|(?:\\d{1,4}+(?:[.)]|\\s*+(?:->|[:|=])|\\s++-\\s)|[(\\[]\\d{1,3}+[)\\]](?=\\s++[^(\\[]))" + DIVIDER
            + "(?:\\s*+" + NAME + ")?)" + DIVIDER);

    private static final Pattern BEFORE_FEEDBACK = Pattern.compile(
            "(?i)\\b(?:result|feedback|score[sd]?|response|reply|answer|hint|clue|gives|gave|(?:i\\s)?got|gets|has|have|had|earn(?:s|ed)|yields|return(?:s|ed)|you|and|which|was|is)$");
    private static final int MOST_BEFORE_FEEDBACK = 5;
    private static final int LONGEST_WORD = 10;
    private static final Pattern GUESS_LEFT = Pattern.compile("[^\\s\"'(\\[]");
    private static final String TRAILING = " \t" + GuessGrammar.DIVIDERS + ",;([{\"'";

    private RowWords() {}

    /** The length of the label at the start of the text, which is 0 if it has none. */
    static int labelLength(String text) {
        Matcher label = LABEL.matcher(text);
        return label.lookingAt() ? label.end() : 0;
    }

    /** Without what leads from the guess to its feedback, as " - Result: " does. A colour that the game lists is never such a word. */
    static String withoutEnd(String written, Predicate<String> isColour) {
        String text = withoutAny(written, TRAILING);
        for (int words = 0; words < MOST_BEFORE_FEEDBACK; words++) {
            Matcher word = BEFORE_FEEDBACK.matcher(text).useTransparentBounds(true);
            if (!word.region(Math.max(0, text.length() - LONGEST_WORD), text.length())
                            .find()
                    || isColour.test(word.group())) {
                break;
            }
            String rest = text.substring(0, word.start());
            // With nothing before it, and its letters listed, "had" is a guess.
            if (word.group().chars().mapToObj(Character::toString).allMatch(isColour)
                    && !GUESS_LEFT.matcher(rest.substring(labelLength(rest))).find()) {
                break;
            }
            text = withoutAny(rest, TRAILING + ".!");
        }
        return text;
    }

    private static String withoutAny(String text, String trailing) {
        int end = text.length();
        while (end > 0 && trailing.indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        return text.substring(0, end);
    }
}
