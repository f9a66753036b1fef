package mastermind.notation.paste;

import static java.lang.Math.max;
import static java.util.stream.Collectors.groupingBy;
import static mastermind.notation.paste.LineKinds.hasAWord;
import static mastermind.notation.row.Patterns.all;
import static mastermind.notation.row.Patterns.has;
import static mastermind.notation.row.Patterns.is;
import static mastermind.notation.row.Patterns.matcher;
import static mastermind.notation.row.Patterns.without;
import static mastermind.notation.row.Symbols.ROW_NAMES;
import static mastermind.notation.row.Symbols.characters;
import static mastermind.notation.row.Symbols.kindOf;
import static mastermind.notation.text.InputProblem.MAY_BE_A_ROW;
import static mastermind.notation.text.InputProblem.NO_GUESS;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import mastermind.game.PegSet;
import mastermind.notation.paste.Layout.Row;
import mastermind.notation.paste.Wordings.Wording;
import mastermind.notation.row.KeyPegWords;
import mastermind.notation.row.Symbols;
import mastermind.notation.row.Symbols.Kind;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Line;
import mastermind.rules.Rules;

/**
 * This record finds the lines that may be rows but were not read as such, and the rows that do not belong with the
 * others.
 */
record StrayRows(Layout layout, Scores scores, Rules rules, PegSet symbols) {
    /** This pattern matches a line's own number and the number of a puzzle, neither of which is a guess. */
    private static final String NUMBERING = "(?i)(?<=\\p{L} )#\\d++(?: \\d++/\\d++)?" + "|^[\\s\"|*•>#-]*+(?:(?:"
            + ROW_NAMES + ")\\s*+#?\\d{0,2}+\\b\\s*+[.:)-]?|\\d\\d?+[.):])?";

    /**
     * These may differ between the labels of two rows: a row's number (in Chinese too) or letter, the usual words of a
     * label, and any sign.
     */
    private static final String VARYING =
            "(?i)\\b(?:your|my|the|i|then|next|first|second|third|fourth|fifth|last|code|" + ROW_NAMES
                    + ")\\b|\\b\\p{L}\\d*+[.):]|(?<!\\d[\\s,;]{0,3})(?:1000|\\d{1,3}+)(?:st|nd|rd|th)?(?!\\d)|第[一二三四五六七八九十]++|[^\\p{L}\\d]";

    private static final String DATE = "(?:19|20)\\d\\d([-/.])\\d\\d?\\1\\d\\d?";

    /** Returns why the line was not read, if it holds something shaped like a guess or a score. */
    Optional<BadInput> faultOf(Line line) {
        String text = without(line.text(), NUMBERING);
        Optional<Integer> score = endsInAScore(text);
        if (score.isEmpty() && !looksLikeARow(line, text)) {
            return Optional.empty();
        }
        List<String> guess = Symbols.ofGuess(
                without(text.substring(0, score.orElse(0)), "[\\s:=>-]++$"), Optional.of(symbols), rules.pegs());
        try {
            if (2 * pegsAmong(guess) > guess.size()) {
                CodeReader.code(line, guess, rules, symbols);
            }
            return Optional.of(line.bad(score.isPresent() && guess.isEmpty() ? NO_GUESS : MAY_BE_A_ROW));
        } catch (BadInput cause) {
            return Optional.of(cause);
        }
    }

    /** Returns where the score starts, if the text ends in one. */
    Optional<Integer> endsInAScore(String text) {
        return matcher(text, "(?<![^\\s|:=>,;(])\\S(?=.{0,60}$)")
                .results()
                .map(MatchResult::start)
                .filter(at -> isAScore(text.substring(at)))
                .findFirst();
    }

    /**
     * Returns whether the text is a score in the notation of the rows. A score of no key pegs needs more evidence,
     * because prose too may end in "out" or in three dots.
     */
    private boolean isAScore(String text) {
        Wording wording = layout.wordings().of("|" + text);
        return wording.defined.isPresent()
                || (layout.rows().isEmpty() && has(text, "^\\d++ \\d++$"))
                || scores.formOf(wording)
                        .filter(said -> said.keys() <= rules.pegs()
                                && (said.keys() > 0 || has(text, "(?i)\\d|[⬜⬛]|\\b(?:is|are) ")))
                        .isPresent();
    }

    private boolean looksLikeARow(Line line, String text) {
        List<String> pieces = all(text, "[\\p{L}\\d]++|\\p{So}");
        long pegs = pegsAmong(pieces);
        boolean speaksOfACount = line.number() >= layout.firstLine().number()
                && has(text, KeyPegWords.ANY)
                && has(text, "(?i)[\\d:]|\\b(?:another|other|" + KeyPegWords.NUMBERS + ")\\b");
        // One number or letter beside a word is a title, such as "Page 4".
        int fewest = hasAWord(text) && symbols.of(0).length() == 1 ? 2 : 1;
        return is(text, "(?i)\\d[\\d\\W]*+(?:bagels?|none|nothing|out)\\W*+")
                || speaksOfACount
                || pieces.stream().anyMatch(this::isRunOfPegs)
                || pegs >= max(3, rules.pegs() - 1)
                || (pegs >= fewest && 2 * pegs >= pieces.size());
    }

    /**
     * Returns whether the word looks like pegs run together, which needs most of its first characters to be pegs. A
     * word in lower case is prose, unless the guesses are written so.
     */
    private boolean isRunOfPegs(String word) {
        int pegs = rules.pegs();
        List<String> start = characters(word).stream().limit(pegs).toList();
        boolean prose = is(word, "\\p{L}\\p{Ll}++") && (word.length() > pegs + 1 || !is(symbols.of(0), "\\p{Ll}"));
        return word.length() >= max(3, pegs - 1) && !prose && 3 * pegsAmong(start) >= 2L * start.size();
    }

    /**
     * Counts the pieces that may be pegs. Where numbers or names of colours are played, any of that kind counts. A
     * letter counts only if the game has it.
     */
    private long pegsAmong(List<String> pieces) {
        Kind played = kindOf(symbols.of(0));
        return pieces.stream()
                .filter(piece -> symbols.colourOf(piece).isPresent()
                        || (kindOf(piece) == played && played != Kind.LETTER && played != Kind.OTHER))
                .count();
    }

    /**
     * Returns the rows whose label is not like the others, since it may hold a peg, a count or another player's name,
     * and those that may be a date.
     */
    List<Row> outliers() {
        Map<String, List<Row>> byLabel = layout.rows().stream()
                .collect(groupingBy(row -> without(row.label(), VARYING).toLowerCase(Locale.ROOT)));
        int most = byLabel.values().stream().mapToInt(List::size).max().orElse(0);
        boolean counted = GuessFinder.countsUp(layout.rows());
        return byLabel.entrySet().stream()
                .flatMap(alike -> alike.getValue().stream().filter(row -> {
                    boolean shared = alike.getValue().size() == most
                            && (most > 1 || (byLabel.size() == 1 && has(row.label(), "[]:=>)|-]\\W*+$")))
                            && !has(row.label(), KeyPegWords.ANY);
                    return (!alike.getKey().isEmpty() && !shared)
                            || (!counted && is(row.label(), "[\\d\\s,;]*\\d[\\s,;]++"))
                            || has(row.label(), "[(\\[][\\d\\s,;]*\\d[\\s,;]++$")
                            || (is(row.line(), DATE)
                                    && !layout.rows().stream().allMatch(other -> has(other.line(), "^\\d{4}[-/.]")));
                }))
                .toList();
    }
}
