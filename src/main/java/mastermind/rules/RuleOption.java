package mastermind.rules;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * This is the table of the rules that a game may state beside its pegs and its colours. Each line gives the words that
 * its value may be, with the usual one first. The header, the command-line option, the save, the record, the challenge,
 * the line in the form and the label all follow from it.
 *
 * <p>A new yes-or-no rule is one more line at the end, as {@link #HARD} is, and the code that gives it
 * meaning finds it in {@link Rules#flipped}. The order of the lines and of their words is part of the stored formats.
 */
public enum RuleOption {
    REPEATS("yes", "no", "guesses"),
    LEADING_ZERO("yes", "no"),
    SCORING("standard", "anywhere", "open", "mirror", "once", "reuse", "unknown"),
    FEEDBACK("whole", "black", "total", "slots"),
    /** Its value is a number, or empty where there is no limit. */
    TRIES,
    /** In hard mode, every guess must be a code that can still be the secret. */
    HARD("no", "yes");

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<String> words;

    RuleOption(String... words) {
        this.words = List.of(words);
    }

    /**
     * Returns the options that the first stored formats did not have. Records and challenges append them, in this
     * order.
     */
    public static List<RuleOption> addedLater() {
        return Stream.of(values()).filter(option -> option.compareTo(TRIES) > 0).toList();
    }

    /** Returns its name in a header, an option, a column and a key of the bundle. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns the words that its value may be. There are none for a number. */
    public List<String> words() {
        return words;
    }

    public String usual() {
        return words.isEmpty() ? "" : words.get(0);
    }

    public boolean isYesOrNo() {
        return words.size() == 2;
    }
}
