package mastermind.notation.paste;

import static mastermind.notation.row.Patterns.all;
import static mastermind.notation.row.Patterns.has;
import static mastermind.notation.row.Patterns.is;
import static mastermind.notation.row.Patterns.matcher;
import static mastermind.notation.row.Patterns.replace;
import static mastermind.notation.row.Patterns.without;
import static mastermind.notation.row.Symbols.ROW_NAMES;
import static mastermind.rules.RuleOption.LEADING_ZERO;
import static mastermind.rules.RuleOption.REPEATS;

import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.stream.Stream;
import mastermind.game.PegSet;
import mastermind.notation.row.KeyPegWords;
import mastermind.notation.row.Symbols;
import mastermind.notation.text.Numerals;

/**
 * This record decides whether a line says something about the code or its symbols that the game, as it was read, does
 * not reflect. The reader never acts on such a line, so a word that is misunderstood costs the player only a question.
 *
 * @param ownWords the wordings that no built-in form reads, which hold the text's own words for the pegs
 */
record Statements(int pegs, PegSet symbols, BoardTerms terms, String ownWords) {
    private static final String NUMBER = "\\b(\\d++|" + KeyPegWords.NUMBERS + ")";
    private static final String THING = "(?:digit|number|colou?r|letter|peg|slot|symbol)s?\\b";
    private static final String SIZE = "(?:\\b(?:has|have|is|are) (?:an? )?)?" + NUMBER
            + "[ -](?:(?:possible|different) (?=colo))?(" + THING + ")";
    private static final String RANGE = "(?:\\b(?:each |the )?(" + THING
            + ")[a-z :(]{0,24}?)?\\b(\\d++|[a-z])(?:\\s?(?:-|\\.\\.)\\s?| (?:to|and|through) )(\\d++|[a-z])\\b";
    private static final String REPETITION = "repe[at]|duplicat|\\b(?:twice|once|same)\\b";
    private static final String DIFFERENCE = "\\b(?:differ|distinct|unique)";
    private static final String DENIAL = "\\b(?:no|non|not|none|never|without|cannot|only|forbidden|off)\\b|n['’]t\\b";
    private static final String TOPIC =
            "\\b(?:" + THING + "|code|secret|combination|password|answer|position|length|count|score)\\b";
    private static final String LINK =
            "\\b(?:is|are|was|were|has|have|must|may|contains?|use[sd]|(?<=\\w )use|means?|each|every|all)\\b";
    private static final String CONDITION =
            "\\b(?:sum|adds? up|product|prime|palindrom\\w*|divisible|(?:a|de)scending|(?:in|de)creasing|consecutive|leading|zeroe?s|blanks|lies?|lying|backwards?|left to right|a (?:double|pair)|(?:is|are) (?:the same|equal|identical)"
                    + "|(?:starts?|begins?|ends?) (?:with|in)|(?:greater|bigger|smaller|larger|higher|lower|less) than|(?:is|are|all) (?:even|odd))\\b";
    private static final String ENGLISH =
            "(?i)\\b(?:the|you|your|this|that|can|my|of|and|it|with|only|get|ago|puzzle|quiz|game|riddle|lock|page|day|mastermind|"
                    + ROW_NAMES + ")\\b";

    /**
     * This pattern matches a line that may be a misspelt header. Such a line has a name in lower case, as our headers
     * do, or a value like one of ours. "Difficulty: hard" has neither, and is decoration.
     */
    private static final String SETTING =
            "\\s*+(?:[a-z_-]++\\s*+[:=]\\s*+\\S++|(?i:scoring|tries)\\s*+:.*|\\p{L}[\\p{L}._-]*+(?: [\\p{L}.]++)?\\s*+[:=]\\s*+(?i:\\d\\d?|\\w\\s?-\\s?\\w|yes|no))\\s*+";

    /**
     * This pattern matches a sentence of four words or more that is not a question, an exclamation or a heading. If the
     * scores are in an unknown language, nothing shows such a sentence to be harmless.
     */
    private static final String PLAIN_SENTENCE = "^(?!\\s*+#)(?:(?:\\P{L}*+\\p{L}++){4}|\\p{IsHan}{7})[^?!:]*+$";

    /** A stem is the start of a word, or two characters of a script that has no spaces. */
    private static final String STEM = "\\p{IsHan}{2}|(?<!\\p{L})[\\p{L}&&\\P{IsHan}]{4}";

    /**
     * Returns whether the line names other colours than the game has, or forbids repeats. Even a comment is asked about
     * if it does.
     */
    boolean changesTheBoard(String line) {
        String text = unsettled(line);
        return matcher(text, RANGE).results().anyMatch(range -> range.group(1) != null)
                || matcher(text, SIZE).results().anyMatch(size -> is(size.group(2), "colou?rs") && valueOf(size) > pegs)
                || (terms.stated().lacks(REPEATS) && clauses(text).anyMatch(Statements::forbidsRepeats));
    }

    /**
     * Returns whether the line may state a rule that the game lacks. The {@code first} line that is not a row is judged
     * less strictly, since it may be a title.
     */
    boolean mayBeARule(String line, boolean first) {
        boolean english = has(line, ENGLISH);
        // In another language, too, the length of the code is no news.
        String text = english
                ? unsettled(line)
                : without(
                        unsettled(line),
                        "(?<!\\d)" + pegs + "[ -]?(?:\\p{IsHan}{1,5}+|[\\p{L}&&\\P{IsHan}]++)\\P{L}*+$");
        return changesTheBoard(line)
                || clauses(text).anyMatch(this::statesACondition)
                || (!english
                        && (is(line, SETTING)
                                || speaksOfTheCode(text)
                                || (!first && !ownWords.isEmpty() && has(text, PLAIN_SENTENCE))));
    }

    /**
     * Returns the line in lower case, without the sizes and the range of colours that the game has, or that a header
     * overrules.
     */
    private String unsettled(String line) {
        boolean stated = terms.colours().isPresent();
        String range = symbols.of(0) + " " + symbols.of(symbols.size() - 1);
        String text = matcher(replace(line.toLowerCase(Locale.ROOT), "\\s++", " "), RANGE)
                .replaceAll(found -> (stated && found.group(1) != null)
                                || range.equalsIgnoreCase(found.group(2) + " " + found.group(3))
                        ? ""
                        : "$0");
        return matcher(text, SIZE)
                .replaceAll(size -> (valueOf(size) == pegs
                                ? !has(size.group(), "different")
                                : has(size.group(2), "colo") && (stated || valueOf(size) == symbols.size()))
                        ? ""
                        : "$0");
    }

    private static int valueOf(MatchResult size) {
        return Numerals.inFiguresOrWords(size.group(1)).orElse(0);
    }

    private static Stream<String> clauses(String text) {
        return all(replace(text, " and (?!\\d)", ","), "[^.,;!?()]++\\??").stream();
    }

    private static boolean forbidsRepeats(String clause) {
        return (has(clause, REPETITION) && has(clause, DENIAL) && has(clause, TOPIC + "|repe|dupl"))
                || (has(clause, DIFFERENCE) && has(clause, TOPIC + "|" + LINK));
    }

    /**
     * Returns whether the clause states a condition on the code. A question, or a call to find the code, states nothing
     * unless it holds a figure.
     */
    private boolean statesACondition(String clause) {
        if (has(clause, CONDITION)) {
            return !clause.contains("leading") || terms.stated().lacks(LEADING_ZERO);
        }
        boolean namesAPeg = Symbols.words(clause).stream()
                .anyMatch(word -> is(word, "0|zero")
                        || (!is(word, "[ai]") && symbols.colourOf(word).isPresent()));
        boolean tells = !has(clause, "\\?$|^\\W*+(?:here|what|can you)\\b")
                && (has(clause, LINK + "|" + DENIAL) || (has(clause, NUMBER + "\\b") && !has(clause, ENGLISH)));
        return !has(clause, REPETITION + "|" + DIFFERENCE)
                && ((namesAPeg
                                && has(
                                        clause,
                                        "\\b(?:no|not|without|contains?|first|last|(?:is|are) in)\\b|\\b(?:is|are|has) (?:an? )?\\S++\\s*+$"))
                        || (has(clause, TOPIC) && tells)
                        || has(clause, THING + "\\W++" + NUMBER + "\\b|" + NUMBER + "[ -]" + THING));
    }

    /**
     * Returns whether a line in another language speaks of the code. It does if it shares a word with the scores, or is
     * a sentence with a figure.
     */
    private boolean speaksOfTheCode(String rest) {
        return all(ownWords, STEM).stream()
                        .anyMatch(stem -> has(rest, "\\p{IsHan}")
                                ? rest.contains(stem)
                                : all(rest, STEM).contains(stem))
                || (has(rest, "^(?:\\P{L}*+\\p{L}++){3}|\\p{IsHan}{4}")
                        && has(rest, "(?<![#\\d])(?!" + pegs + "\\D)\\d"));
    }
}
