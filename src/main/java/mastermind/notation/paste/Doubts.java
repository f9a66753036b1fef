package mastermind.notation.paste;

import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;
import static mastermind.notation.paste.Doubt.Meaning.ALL_DIGITS;
import static mastermind.notation.paste.Doubt.Meaning.BLACKS_ALONE;
import static mastermind.notation.paste.Doubt.Meaning.BLACKS_FIRST;
import static mastermind.notation.paste.Doubt.Meaning.BOTH_COUNTS;
import static mastermind.notation.paste.Doubt.Meaning.COLOURS;
import static mastermind.notation.paste.Doubt.Meaning.NEW_GAME;
import static mastermind.notation.paste.Doubt.Meaning.ONE_GAME;
import static mastermind.notation.paste.Doubt.Meaning.O_IS_EXACT;
import static mastermind.notation.paste.Doubt.Meaning.PEGS;
import static mastermind.notation.paste.Doubt.Meaning.TOTAL_ALONE;
import static mastermind.notation.paste.Doubt.Meaning.TOTAL_FIRST;
import static mastermind.notation.paste.Doubt.Meaning.TOTAL_SECOND;
import static mastermind.notation.paste.Doubt.Meaning.WHITES_FIRST;
import static mastermind.notation.paste.Doubt.Meaning.X_IS_EXACT;
import static mastermind.notation.paste.Doubt.When.ALWAYS;
import static mastermind.notation.paste.Doubt.When.BEFORE_ACCUSING;
import static mastermind.notation.paste.Doubt.When.IF_ANOTHER_FITS;
import static mastermind.notation.row.Patterns.has;
import static mastermind.notation.row.Patterns.is;
import static mastermind.rules.FeedbackKind.WHOLE;
import static mastermind.rules.RuleOption.FEEDBACK;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.game.Alphabets;
import mastermind.game.Paints;
import mastermind.game.PegSet;
import mastermind.notation.paste.Doubt.Meaning;
import mastermind.notation.paste.Doubt.Reading;
import mastermind.notation.paste.Doubt.When;
import mastermind.notation.paste.Layout.Row;
import mastermind.notation.row.KeyPegWords;
import mastermind.notation.row.Notation;
import mastermind.notation.row.Symbols;
import mastermind.notation.text.Line;
import mastermind.rules.Feedback;
import mastermind.rules.Rules;

/**
 * This record lists what the reader has assumed about a text. What a header or an option states is not in doubt.
 *
 * @param top the number of the line above which an answer is inserted
 */
record Doubts(long top, SortedLines lines, BoardTerms terms, Layout layout, Scores scores) {
    static final String ONLY_PLACES =
            "(?i)(?=.*\\bonly\\b)(?=.*\\b(?:count(?:s|ed)?|told|tells?|given|gives?|reported)\\b).*\\b(?:place|position)s?\\b.*";
    private static final int DIGITS = 10;
    private static final String NOT_BLACK = "(?:" + KeyPegWords.WHITE + "|\\btotal\\b|\\b(?:correct|right)(?: \\w++)?)";
    private static final String USUAL_ORDER = KeyPegWords.BLACK + ".{0,12}?" + KeyPegWords.WHITE;
    private static final String OTHER_ORDER = "(?i)^(?:(?!" + USUAL_ORDER + ").)*?(?:" + NOT_BLACK
            + "(?: (?:\\w+ )?first|(?: ?[,/|-] ?| |,? (?:and )?then | before )" + KeyPegWords.BLACK
            + ")|first (?:number|count|figure)\\W.{0,24}?" + NOT_BLACK + ")";

    /** A line of a few words is likely a heading if they are cut into cells, or if the first is "guess". */
    private static final String HEADING =
            "(?i)(?=(?:\\W*+\\w++){0,7}\\W*+$)(?:(?:\\D*?\\S(?:\\s*+[|;\\t]|,|\\s\\s)){2}\\D*+|\\W*+(?:\\w++\\W++)?guess\\W++(?!(?:the|my|a|it|this|what)\\b)\\w++\\W++\\w\\D*+)";

    private static final String TITLE = "\\W*+(?:\\p{Lu}[\\p{L}.]*+\\P{L}*+){3,4}";
    private static final String OF_DIGITS = "(?i)\\b(?:digits?|(?<!guess |try |row |turn )numbers?)\\b";
    private static final String OF_A_DIGIT_GAME = "(?i)\\b(?:bulls?|cows?|pico|fermi|bagels)\\b|\\da\\W*+\\db";

    /** Returns the doubts in the order in which they are asked. */
    List<Doubt> listed(List<Layout> layouts, Rules rules, PegSet symbols, ScoredRows scored) {
        return layout.rows().isEmpty()
                ? List.of()
                : Stream.of(ofCut(layouts), ofFeedback(), ofColours(rules, symbols), ofGames(scored))
                        .flatMap(Optional::stream)
                        .toList();
    }

    /**
     * Returns whether numbers that hold no 0 are the digits 0 to 9 all the same: the rows speak of digits, or are a
     * riddle whose guesses go past 6.
     */
    boolean areOfDigits() {
        String guessed = layout.guessed().distinct().collect(joining(" ", "", " "));
        boolean riddle = speakOf(OF_A_DIGIT_GAME)
                || layout.distinctWordings()
                        .anyMatch(wording -> wording.forms.isEmpty() && has(wording.text, "\\p{L}{3}"))
                || (has(guessed, "9") && lineThat(OF_DIGITS).isPresent());
        return is(guessed, "(?:\\d )++") && (speakOf(OF_DIGITS) || (riddle && has(guessed, "[7-9]")));
    }

    private boolean speakOf(String words) {
        return Stream.concat(
                        layout.distinctWordings().map(wording -> wording.text),
                        lines.headingLine.stream().map(Line::text))
                .anyMatch(said -> has(said, words));
    }

    /**
     * Returns the doubt about the number of colours, if it was assumed. Colours that no guess holds are all alike, so
     * it is enough to try one more of them, or one more for each peg where colours cannot repeat.
     */
    private Optional<Doubt> ofColours(Rules rules, PegSet assumed) {
        int size = assumed.size();
        boolean digits = size < DIGITS && Alphabets.isFromOne(assumed);
        boolean shown = digits && (size == DIGITS - 1 || speakOf(OF_A_DIGIT_GAME));
        List<Reading> readings = new ArrayList<>(List.of(reading(COLOURS, size)));
        if (!shown) {
            readings.add(reading(COLOURS, size + (rules.secretRepeats() ? 1 : rules.pegs())));
        }
        if (digits) {
            readings.add(reading(ALL_DIGITS, DIGITS));
        }
        return terms.colours().isPresent() || assumed.equals(Alphabets.fromZero(DIGITS))
                ? Optional.empty()
                : Optional.of(new Doubt(layout.firstLine(), BEFORE_ACCUSING, shown, readings));
    }

    /** Returns the doubt about the length of the guesses, or else about what a lone count counts, if there is one. */
    private Optional<Doubt> ofCut(List<Layout> layouts) {
        if (layouts.size() > 1) {
            return Optional.of(new Doubt(
                    layout.firstLine(),
                    ALWAYS,
                    false,
                    layouts.stream().map(each -> reading(PEGS, each.pegs())).toList()));
        }
        List<String> said = layout.distinctWordings()
                .filter(wording -> wording.defined.isEmpty())
                .map(wording -> wording.text)
                .toList();
        boolean outOfPegs = said.stream().allMatch(count -> is(count, "\\W?\\d++\\s?/\\s?" + layout.pegs() + "\\W*+"));
        boolean bare = scores.builtIn().isEmpty()
                && said.stream()
                        .allMatch(count -> is(count, "(?i)[(\\[]?(?:\\d|1[0-6])(?:\\s*+(?:correct|right))?\\W?"));
        return doubt(layout.firstLine(), ALWAYS, outOfPegs, BLACKS_ALONE, TOTAL_ALONE)
                .filter(doubt -> terms.stated().lacks(FEEDBACK) && !said.isEmpty() && (bare || outOfPegs));
    }

    private Optional<Doubt> ofFeedback() {
        List<Feedback> said = scores.builtIn().stream()
                .flatMap(wording -> scores.formOf(wording).stream())
                .toList();
        if (said.isEmpty() || terms.stated().told() != WHOLE) {
            return Optional.empty();
        }
        if (scores.notation() == Notation.X_AND_O
                && scores.legend().lines().isEmpty()
                && !said.contains(Feedback.of(layout.pegs(), 0))) {
            boolean won = said.get(said.size() - 1).white() == layout.pegs();
            return doubt(layout.firstLine(), won ? IF_ANOTHER_FITS : BEFORE_ACCUSING, won, X_IS_EXACT, O_IS_EXACT);
        }
        boolean silentOnWhites =
                !speakOf(KeyPegWords.WHITE + "|(?i)\\d\\W?[wc]\\b|\\b[wc]\\W?\\d|(?:correct|right|wrong)\\W*+$")
                        && said.stream().allMatch(row -> row.isWhole() && row.white() == 0);
        if (scores.notation() == Notation.WORDED && terms.stated().lacks(FEEDBACK) && silentOnWhites) {
            return lineThat("^" + ONLY_PLACES).isPresent()
                    ? doubt(layout.firstLine(), ALWAYS, true, BLACKS_ALONE)
                    : doubt(layout.firstLine(), BEFORE_ACCUSING, false, BOTH_COUNTS, BLACKS_ALONE);
        }
        return scores.notation() == Notation.PAIR && lines.heading.pair().isEmpty() ? ofOrder() : Optional.empty();
    }

    /**
     * Returns the doubt about the order of the two counts, if there is one. A line may state another order, or be a
     * heading that is not understood. A few capitalised words are more likely a title, unless one names a colour.
     */
    private Optional<Doubt> ofOrder() {
        Optional<Line> stating = lineThat(OTHER_ORDER);
        Line line = stating.or(() -> layout.othersAnd(lines.comments)
                        .filter(other -> other.number() < layout.firstLine().number())
                        .max(comparingLong(Line::number)))
                .orElse(Line.NONE);
        String words = line.text();
        boolean heading = is(words, HEADING)
                || (is(words, TITLE)
                        && Symbols.words(words).stream()
                                .anyMatch(word -> Paints.named(word).isPresent()));
        return doubt(
                        line,
                        stating.isPresent() ? ALWAYS : heading ? IF_ANOTHER_FITS : BEFORE_ACCUSING,
                        false,
                        BLACKS_FIRST,
                        WHITES_FIRST,
                        TOTAL_FIRST,
                        TOTAL_SECOND)
                .filter(doubt -> stating.isPresent() || (!has(words, USUAL_ORDER) && (heading || is(words, TITLE))));
    }

    /**
     * Returns the doubt about whether the text holds several games, if there is one. Another game may start after a
     * win, or at a line among the rows, unless every row has such a line above it.
     */
    private Optional<Doubt> ofGames(ScoredRows scored) {
        List<Row> rows = scored.rows();
        NavigableSet<Long> skipped = layout.others().stream().map(Line::number).collect(toCollection(TreeSet::new));
        IntFunction<Set<Long>> above = at -> skipped.subSet(
                rows.get(at - 1).last(), false, rows.get(at).line().number(), false);
        IntPredicate afterAWin = at -> scored.clues().get(at - 1).claimsWin() && terms.pegs() == 0;
        List<Integer> starts = IntStream.range(1, rows.size())
                .filter(at -> rows.get(at).line().number() > rows.get(at - 1).last()
                        && (afterAWin.test(at) || !above.apply(at).isEmpty()))
                .boxed()
                .toList();
        if (starts.isEmpty()
                || (starts.size() == rows.size() - 1 && starts.stream().noneMatch(afterAWin::test))) {
            return Optional.empty();
        }
        int at = starts.get(starts.size() - 1);
        List<String> pegs = List.of(NEW_GAME.line(layout.pegs()));
        List<String> again = Stream.concat(
                        Stream.of("", pegs.get(0)), lines.shared.stream().map(Line::written))
                .toList();
        Line row = rows.get(at).line();
        return Optional.of(new Doubt(
                row,
                BEFORE_ACCUSING,
                false,
                List.of(
                        reading(ONE_GAME, layout.pegs(), above.apply(at).toArray(Long[]::new)),
                        new Reading(
                                NEW_GAME, 0, new TextEdit(Map.of(top, pegs, row.number(), again), above.apply(at))))));
    }

    private Optional<Line> lineThat(String holds) {
        return layout.othersAnd(lines.comments).filter(line -> has(line, holds)).findFirst();
    }

    /**
     * Returns a doubt with one reading for each meaning. The answer replaces the line that raised the doubt, unless
     * that line is a row.
     */
    private Optional<Doubt> doubt(Line line, When when, boolean shown, Meaning... meanings) {
        return Optional.of(new Doubt(
                line,
                when,
                shown,
                Stream.of(meanings)
                        .map(meaning -> line.equals(layout.firstLine())
                                ? reading(meaning, 0)
                                : reading(meaning, 0, line.number()))
                        .toList()));
    }

    private Reading reading(Meaning meaning, int number, Long... deleted) {
        return new Reading(meaning, number, new TextEdit(Map.of(top, List.of(meaning.line(number))), Set.of(deleted)));
    }
}
