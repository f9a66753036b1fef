package mastermind.notation.paste;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mastermind.game.Game;
import mastermind.notation.row.CountWord;
import mastermind.notation.row.GuessGrammar;
import mastermind.notation.row.Notation;
import mastermind.notation.row.Reading;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.Line;
import mastermind.notation.text.Numerals;

/**
 * Sees that no skipped line or comment hides a row, a rule, or which count is which.
 *
 * @param headed whether a heading that was understood says which count is which
 */
record SkippedText(List<Line> skipped, List<Line> comments, List<Reading> rows, boolean headed) {
    private static final Pattern ROW_NUMBER = Pattern.compile("(\\d{1,3}+)\\s");
    private static final String THINGS = "(?:digits|numbers|colou?rs|letters|pegs)";
    private static final String DIFFERENT = "(?:different|distinct|unique)";
    private static final Pattern NO_REPEATS = Pattern.compile(
            DIFFERENT + " digits|" + THINGS + " (?:are |must be )?(?:all )?" + DIFFERENT
                    + "|(?:\\bno|without|non)[ -](?:\\w+ ){0,3}(?:repe[at]|duplicat)|(?:not|n['’]t|never) (?:be )?repeat|(?:repe[at]|duplicat)\\w* (?:\\w+ )?(?:are |is )?(?:not allowed|forbidden|off)");
    private static final Pattern RANGE = Pattern.compile(
            THINGS + ":? (?:are )?(?:from |between )?\\(?(\\d++|[a-z])\\s?(?:-|\\.\\.|to|and)\\s?(\\d++|[a-z])\\b");
    private static final Pattern COLOUR_COUNT =
            Pattern.compile("\\b(\\w++) (?:" + DIFFERENT + " |possible )?colou?rs\\b");

    private static final String NOT_BLACK = "(?:" + CountWord.WHITE.inProse() + "|" + CountWord.TOTAL.inProse() + "|"
            + CountWord.CORRECT.inProse() + "(?: " + THINGS + ")?)";
    private static final Pattern OTHER_ORDER = Pattern.compile(NOT_BLACK
            + "(?: (?:\\w+ )?first|(?: ?[,/|-] ?| |,? (?:and )?then | before )" + CountWord.BLACK.inProse() + ")"
            + "|first (?:number|count|figure) (?:is|counts|gives|=) (?:the )?(?:number of )?" + NOT_BLACK);
    private static final Pattern USUAL_ORDER =
            Pattern.compile(CountWord.BLACK.inProse() + ".{0,12}?" + CountWord.WHITE.inProse());
    private static final Pattern NAMES_THE_GUESS =
            Pattern.compile("\\W*(?:\\w+\\W+)?guess\\W+(?!(?:the|my|a|it|this|what)\\b)\\w.*");
    private static final Pattern WHITE = Pattern.compile(CountWord.WHITE.inProse());
    private static final Pattern WHITES_BEFORE_A_CELL = Pattern.compile(WHITE + " ?[|;,] ?\\p{L}");
    private static final Pattern MISPLACED =
            Pattern.compile(CountWord.WHITE.inProse() + "|\\b(?:only|miss|absent|wrong)\\b");
    private static final Pattern PLACED = Pattern.compile(CountWord.BLACK.inProse() + "|\\b(?:place|position)\\b");
    /** Cells, or else a few words that are all capitalised, or of which one is cut short. */
    private static final Pattern HEADING = Pattern.compile(
            "[^\\d|;\\t]*+(?:[|;\\t][^\\d|;\\t]*+){2,}|\\D*(?:\\p{L}(?:,|\\s\\s)\\D*){2}|\\W*+(?:\\p{Lu}[\\p{L}.]*+\\W*+){3,4}|(?=.*\\p{L}\\.\\s*+\\p{L})\\W*+(?:\\p{L}++\\W*+){3,4}");

    /** Returns the lines to tell of. A comment is among them if it holds a row or a header. */
    List<Line> check(Game game, BoardTerms terms, LineReader reader) throws BadInput {
        List<Line> told = new ArrayList<>(skipped);
        for (Line line : comments) {
            if (holdsARowOrHeader(line, game, reader)) {
                told.add(line);
            } else {
                requireNoRule(line, game, terms);
            }
        }
        Optional<Line> above = lineAbove();
        Optional<Line> heading = unreadHeading();
        for (Line line : skipped) {
            String text = prose(line);
            boolean namesTheGuess = above.equals(Optional.of(line))
                    && hasBarePairs()
                    && NAMES_THE_GUESS.matcher(text).matches()
                    && !USUAL_ORDER.matcher(text).find();
            if (namesTheGuess
                    || (heading.equals(Optional.of(line))
                            && WHITES_BEFORE_A_CELL.matcher(text).find())) {
                throw line.bad(InputProblem.UNCLEAR_HEADING, line.text().strip());
            }
            requireNoRule(line, game, terms);
        }
        told.sort(Comparator.comparingLong(Line::number));
        return told;
    }

    /** The line above bare pairs, if it looks like a heading and does not give the usual order. */
    Optional<Line> unreadHeading() {
        return lineAbove()
                .filter(line -> hasBarePairs()
                        && HEADING.matcher(line.text()).matches()
                        && !USUAL_ORDER.matcher(prose(line)).find());
    }

    Optional<Line> between(Line row, Line next) {
        return skipped.stream()
                .filter(line -> line.number() > row.number() && line.number() < next.number())
                .findFirst();
    }

    boolean statesColours() {
        return anyLine(text -> RANGE.matcher(text).find());
    }

    /** Whether the lines say that O is the right place, and X the wrong one. */
    static boolean makesOExact(List<Line> lines) {
        BiPredicate<String, Predicate<String>> means = (mark, meaning) -> lines.stream()
                .map(SkippedText::prose)
                .flatMap(SkippedText::parts)
                .flatMap(part -> meaningOf(mark, part).stream())
                .anyMatch(meaning);
        return means.test(
                        "o",
                        text -> PLACED.matcher(text).find()
                                && !MISPLACED.matcher(text).find())
                && means.test("x", WHITE.asPredicate());
    }

    /** One that cannot be followed has been refused. */
    boolean hasALegend() {
        return anyLine(
                text -> parts(text).anyMatch(part -> meaningOf("x|o", part).isPresent()));
    }

    boolean countsOnlyPlaces() {
        return anyLine(text -> text.matches(
                        ".*\\bonly\\b.*\\b(?:count(?:s|ed)?|told|given|reported)\\b.*|.*\\b(?:counts?|tells?|gives?)\\b.*\\bonly\\b.*")
                && PLACED.matcher(text).find());
    }

    private boolean anyLine(Predicate<String> says) {
        return all().map(SkippedText::prose).anyMatch(says);
    }

    private Stream<Line> all() {
        return Stream.concat(skipped.stream(), comments.stream());
    }

    private Optional<Line> lineAbove() {
        return all().filter(line ->
                        !rows.isEmpty() && line.number() < rows.get(0).line().number())
                .max(Comparator.comparingLong(Line::number));
    }

    /** "#3" looks too much like a row's number to be skipped with a note. */
    private boolean holdsARowOrHeader(Line comment, Game game, LineReader reader) throws BadInput {
        Predicate<Reading> isOfThisGame = row -> row.pegs() == game.rules().pegs()
                && GuessGrammar.kindOf(row.symbols().get(0))
                        == GuessGrammar.kindOf(game.pegSet().of(0));
        Line inner = comment.with(comment.text().stripLeading().substring(1));
        Matcher label = ROW_NUMBER.matcher(inner.text());
        if (label.lookingAt()) {
            boolean inPlace = Integer.parseInt(label.group(1))
                    == 1
                            + rows.stream()
                                    .filter(row -> row.line().number() < comment.number())
                                    .count();
            if (reader.rows(inner.with(inner.text().substring(label.end()))).stream()
                    .anyMatch(isOfThisGame.or(row -> inPlace))) {
                throw comment.bad(InputProblem.HIDDEN_ROW);
            }
        }
        return LineKinds.boardHeader(inner).isPresent()
                || Stream.of(inner, inner.with(inner.text().replaceFirst("^\\s\\d{1,3}\\s", "")))
                        .flatMap(line -> reader.rows(line).stream())
                        .anyMatch(isOfThisGame);
    }

    boolean uses(Predicate<Notation> wanted) {
        return rows.stream().map(row -> row.feedback().notation()).anyMatch(wanted);
    }

    private static Stream<String> parts(String text) {
        return Stream.of(text.split("[,;.()]|:(?<=legend:|key:)")).map(String::strip);
    }

    private static String prose(Line line) {
        return line.text().toLowerCase(Locale.ROOT).replaceAll("\\s++", " ");
    }

    private boolean hasBarePairs() {
        return !headed && uses(Notation.PAIR::equals);
    }

    /** Whether some part of the text, such as "O = right place", gives a mark of this game the other meaning. */
    private boolean contradictsMarks(String text) {
        boolean letters = uses(Notation.X_AND_O::equals) && !makesOExact(all().toList());
        boolean signs = uses(notation -> notation.isSigns() || notation == Notation.SIGNED);
        return parts(text)
                .anyMatch(part -> meaningOf("black|red|b|●" + (letters ? "|x" : "") + (signs ? "|\\+" : ""), part)
                                .filter(meaning -> MISPLACED.matcher(meaning).find())
                                .isPresent()
                        || meaningOf("white|w|○" + (letters ? "|o" : "") + (signs ? "|-" : ""), part)
                                .filter(meaning -> !MISPLACED.matcher(meaning).find()
                                        && PLACED.matcher(meaning).find())
                                .isPresent());
    }

    private static Optional<String> meaningOf(String marks, String part) {
        Matcher legend = Pattern.compile("[#\\s]*+(?:an? )?['\"]?(?:" + marks
                        + ")['\"]?(?: (?:key )?pegs?)?(?: ?[=:]| means?| is| are| for|(?<=[xo+-]) )(.*)|(.*)[=:] ?(?:"
                        + marks + ")")
                .matcher(part);
        return legend.matches()
                ? Optional.of(Objects.requireNonNullElse(legend.group(1), legend.group(2)))
                : Optional.empty();
    }

    private void requireNoRule(Line line, Game game, BoardTerms terms) throws BadInput {
        String text = prose(line);
        String quoted = line.text().strip();
        OptionalInt colours = COLOUR_COUNT
                .matcher(text)
                .results()
                .flatMapToInt(found -> Numerals.inFiguresOrWords(found.group(1)).stream())
                .findFirst();
        boolean allDiffer = Pattern.compile("\\b(\\w++) " + DIFFERENT + " " + THINGS)
                .matcher(text)
                .results()
                .anyMatch(found -> Numerals.inFiguresOrWords(found.group(1))
                        .equals(OptionalInt.of(game.rules().pegs())));
        if (terms.stated().repeats().isEmpty()
                && (allDiffer || NO_REPEATS.matcher(text).find())) {
            throw line.bad(InputProblem.HIDDEN_REPEATS, quoted);
        }
        String range =
                (game.pegSet().of(0) + " " + game.pegSet().of(game.rules().colours() - 1)).toLowerCase(Locale.ROOT);
        boolean otherRange =
                RANGE.matcher(text).results().anyMatch(found -> !range.equals(found.group(1) + " " + found.group(2)));
        if (terms.colours().isEmpty()
                && (otherRange
                        || colours.stream()
                                .anyMatch(count -> count > game.rules().pegs()
                                        && count != game.rules().colours()))) {
            throw line.bad(InputProblem.HIDDEN_COLOURS, quoted);
        }
        if (contradictsMarks(text)) {
            throw line.bad(InputProblem.OTHER_LEGEND, quoted);
        }
        Matcher other = OTHER_ORDER.matcher(text);
        if (hasBarePairs()
                && other.find()
                && !USUAL_ORDER.matcher(text.substring(0, other.end())).find()) {
            throw line.bad(InputProblem.UNCLEAR_HEADING, quoted);
        }
    }
}
