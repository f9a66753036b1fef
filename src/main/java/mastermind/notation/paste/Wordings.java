package mastermind.notation.paste;

import static java.lang.Math.min;
import static mastermind.notation.row.Patterns.has;
import static mastermind.notation.row.Patterns.is;
import static mastermind.notation.row.Patterns.replace;
import static mastermind.notation.row.Patterns.without;
import static mastermind.notation.row.Symbols.BRACKETS;
import static mastermind.notation.text.InputProblem.BAD_MEANING;
import static mastermind.notation.text.InputProblem.REPEATED_HEADER;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import mastermind.notation.row.FeedbackForms;
import mastermind.notation.row.KeyPegWords;
import mastermind.notation.row.Notation;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Headers;
import mastermind.notation.text.Headers.Header;
import mastermind.notation.text.KeysText;
import mastermind.rules.Feedback;
import mastermind.rules.FeedbackKind;

/**
 * This class reads what is written beside a guess, by the {@code means} headers or else by the forms that the manual
 * lists. It reads each distinct text only once.
 */
final class Wordings {
    /** A wording is what is written beside a guess. */
    final class Wording {
        /** These are the words, without the dividers and the label before them. */
        final String text;

        /** This is what they mean in each built-in notation that they suit. */
        final Map<Notation, Feedback> forms;

        /** This is the score that a {@code means} header gives the words, if there is one. */
        final Optional<Feedback> defined;

        /**
         * This is true if the feedback is written exactly as this program writes it. Even a count that exceeds the pegs
         * is then taken as meant.
         */
        final boolean strict;

        private Wording(String written) {
            String whole = without(without(written, DIVIDERS), TRAILER);
            text = without(whole, LABEL);
            Map<Notation, Feedback> labelled = whole.length() > LONGEST_FORM
                    ? Map.of()
                    : builtIn.read(whole, has(written, "^[^\\p{L}\\d]*[|:=>]"));
            forms = labelled.isEmpty() && text.length() < min(whole.length(), LONGEST_FORM)
                    ? builtIn.read(text, true)
                    : labelled;
            defined = Optional.ofNullable(
                    meanings.isEmpty() ? null : meanings.getOrDefault(key(whole), meanings.get(key(text))));
            strict = is(written, " \\| (?:total )?\\d++(?: [\\d?]++)?");
        }

        boolean scores(int pegs) {
            return strict
                    || defined.isPresent()
                    || forms.values().stream()
                            .anyMatch(said -> said.isMarks() ? said.marks().slots() == pegs : said.keys() <= pegs);
        }
    }

    private static final int LONGEST_FORM = 160;
    private static final String DIVIDERS =
            "^(?:->|-(?=[\\p{L}\\d])(?<=^-)|\\.(?=\\s++\\p{L}{2})|(?<=^|\\S)[\"”’'»`]|[\\s)\\]}|:=>,;。、])++";
    private static final String TRAILER =
            "(?<![\\s,;|/])[\\s,;|/]++$|(?<=\\p{L}{3}[.!]?)[\\s✅❌✔✖✓✗\\x{1F300}-\\x{1F52F}\\x{1F600}-\\x{1F64F}\\x{1F900}-\\x{1F9FF}]++$";
    private static final String LABEL =
            "(?i)^(?:-\\s++)?+(?:(?:(?:result|feedback|score[sd]?|response|reply|answer|hint|clue|gives|gave|(?:i\\s)?got|gets|has|have|had|earn(?:s|ed)|yields|return(?:s|ed)|you|and|which|was|is)"
                    + "\\b(?:\\s-\\s|->|[\\s:=>,])*+)++|[\\[\\]\\s]*+(?!" + KeyPegWords.ANY
                    + ")\\p{L}++\\s?:\\s*+(?![^:]*:))?(?=.)";
    private final FeedbackForms builtIn;
    private final Map<String, Feedback> meanings = new HashMap<>();
    private final Map<String, Wording> read = new HashMap<>();

    Wordings(List<Header> means, FeedbackForms builtIn) throws BadInput {
        this.builtIn = builtIn;
        for (Header header : means) {
            Feedback score = scoreOf(header, builtIn.rule())
                    .orElseThrow(() -> header.line().bad(BAD_MEANING));
            if (!meanings.computeIfAbsent(keyOf(header), first -> score).equals(score)) {
                throw header.line().bad(REPEATED_HEADER, Headers.MEANS + ": " + keyOf(header));
            }
        }
    }

    static Optional<Feedback> scoreOf(Header means, FeedbackKind rule) {
        return KeysText.feedback(replace(without(means.value(), "^.+=\\s*+|^[^=]++$"), "\\s++", " "), rule);
    }

    static String keyOf(Header means) {
        return key(without(means.value(), "=[^=]*+$"));
    }

    /**
     * Returns the words without their letter case, their spacing, and the punctuation at either end. Without a letter,
     * signs are the meaning, and stay.
     */
    static String key(String words) {
        String ends = has(words, "\\p{L}") ? "[\\s\\p{P}]" : "[\\s,;:!" + BRACKETS + "]";
        return without(
                replace(
                        without(words.toLowerCase(Locale.ROOT), "^" + ends + "++|(?<!" + ends + ")" + ends + "++$"),
                        "(?<=\\d)\\s++(?=\\d)",
                        "_"),
                "[\\s'’]");
    }

    /** Reads the text that follows a guess. */
    Wording of(String written) {
        return read.computeIfAbsent(written, Wording::new);
    }
}
