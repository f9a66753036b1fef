package mastermind.notation.text;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mastermind.game.DraftKeys;
import mastermind.rules.Feedback;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Marks;
import mastermind.rules.Score;

/**
 * This class writes and reads key pegs in the program's own forms: {@code 1 2}, {@code 1 ?}, {@code total 3},
 * {@code .WB.} and {@code ? ?}.
 */
public final class KeysText {
    private static final Pattern KEYS = Pattern.compile("(\\d{1,9}|\\?|total) (\\d{1,9}|\\?)");

    private KeysText() {}

    public static String write(Feedback feedback) {
        return write(DraftKeys.of(feedback));
    }

    public static String write(DraftKeys keys) {
        Score counts = keys.counts();
        return switch (keys.kind()) {
            case WHOLE -> counts.black() + " " + counts.white();
            case BLACK -> counts.black() + " ?";
            case TOTAL -> "total " + counts.black();
            case SLOTS -> keys.marks().toString();
            case UNKNOWN -> "? " + (keys.hasWhitesAlone() ? counts.white() : "?");
        };
    }

    /**
     * Reads feedback in one of the program's own forms, or as a bare number if the rule gives one count. Returns
     * nothing for any other text, or for whites without blacks.
     */
    public static Optional<Feedback> feedback(String text, FeedbackKind rule) {
        return read(text, rule).filter(keys -> !keys.hasWhitesAlone()).map(DraftKeys::feedback);
    }

    static Optional<DraftKeys> read(String text, FeedbackKind rule) {
        return rule.isOneCount() && text.matches("\\d{1,9}")
                ? Optional.of(new DraftKeys(rule, new Score(Integer.parseInt(text), 0)))
                : read(text);
    }

    public static Optional<DraftKeys> read(String text) {
        Matcher keys = KEYS.matcher(text);
        if (!keys.matches() || text.equals("total ?")) {
            return Marks.read(text).map(marks -> DraftKeys.of(Feedback.of(marks.score())));
        }
        boolean open = keys.group(2).equals("?");
        int second = open ? 0 : Integer.parseInt(keys.group(2));
        return Optional.of(
                switch (keys.group(1)) {
                    case "total" -> new DraftKeys(FeedbackKind.TOTAL, new Score(second, 0));
                    case "?" -> new DraftKeys(FeedbackKind.UNKNOWN, new Score(0, second));
                    default ->
                        new DraftKeys(
                                open ? FeedbackKind.BLACK : FeedbackKind.WHOLE,
                                new Score(Integer.parseInt(keys.group(1)), second));
                });
    }
}
