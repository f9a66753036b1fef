package mastermind.notation.paste;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.game.Game;
import mastermind.notation.row.CountWord;
import mastermind.notation.row.GuessGrammar;
import mastermind.notation.row.Notation;
import mastermind.notation.row.Reading;
import mastermind.notation.row.RowWords;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.Line;
import mastermind.notation.text.Note;
import mastermind.notation.text.Numerals;
import mastermind.notation.text.Unstated;

/** Sees that no title or comment hides a row, a rule, or which count is which. */
record SkippedText(Game game, Unstated unstated, GuessGrammar guesses, Set<Notation> notations, boolean headed) {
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
    private static final Pattern MISPLACED =
            Pattern.compile(CountWord.WHITE.inProse() + "|\\b(?:only|miss|absent|wrong)\\b");
    private static final Pattern PLACED = Pattern.compile(CountWord.BLACK.inProse() + "|\\b(?:place|position)\\b");
    private static final Pattern ANY_COUNT =
            Pattern.compile(Stream.of(CountWord.BLACK, CountWord.WHITE, CountWord.TOTAL)
                    .map(CountWord::inProse)
                    .collect(Collectors.joining("|")));

    Note title(Line line) throws BadInput {
        String text = prose(line);
        boolean counts = ANY_COUNT.matcher(text).find();
        List<String> words = GuessGrammar.words(LineKinds.undated(line).text().replaceAll("[|:=.!]", " "));
        for (int at = 0; at < words.size() && (at < 2 || counts); at++) {
            boolean startsARow =
                    at == 0 || counts || words.get(0).toLowerCase(Locale.ROOT).matches("\\d++|" + RowWords.NAMES);
            if (startsARow && startsWithGuess(words.subList(at, words.size()))) {
                throw line.bad(InputProblem.UNREADABLE_ROW, line.text().strip());
            }
        }
        if (hasBarePairs()
                && text.matches("\\W*(?:\\w+\\W+)?guess\\W+(?!(?:the|my|a|it|this|what)\\b)\\w.*")
                && !USUAL_ORDER.matcher(text).find()) {
            throw line.bad(InputProblem.UNCLEAR_HEADING, line.text().strip());
        }
        requireNoRule(line, text);
        return new Note(Note.Kind.TITLE_SKIPPED, line.text());
    }

    /** A row or a header that was made a comment is skipped with a note. "#3" looks too much like a row's number for that. */
    Optional<Note> comment(Line line, long rowsAbove) throws BadInput {
        if (line.text().length() > LineKinds.LONGEST_ROW) {
            return Optional.empty();
        }
        Line inner = line.with(line.text().stripLeading().substring(1));
        boolean header = LineKinds.boardHeader(inner).isPresent();
        Matcher label = ROW_NUMBER.matcher(inner.text());
        if (label.lookingAt()) {
            boolean inPlace = Integer.parseInt(label.group(1)) == rowsAbove + 1;
            if (readings(inner.with(inner.text().substring(label.end())))
                    .anyMatch(inPlace ? guesses::isPlausible : this::isGuess)) {
                throw line.bad(InputProblem.HIDDEN_ROW);
            }
        }
        if (header || isRow(inner) || isRow(inner.with(inner.text().replaceFirst("^\\s\\d{1,3}\\s", "")))) {
            return Optional.of(new Note(Note.Kind.COMMENT_SKIPPED, line.text()));
        }
        requireNoRule(line, prose(line));
        return Optional.empty();
    }

    private static String prose(Line line) {
        return line.text().toLowerCase(Locale.ROOT).replaceAll("\\s++", " ");
    }

    private boolean hasBarePairs() {
        return !headed && notations.contains(Notation.PAIR);
    }

    /** Whether some part of the text, such as "O = right place", gives a mark of this game the other meaning. */
    private boolean contradictsMarks(String text) {
        boolean letters = notations.contains(Notation.X_AND_O);
        boolean signs = notations.stream().anyMatch(notation -> notation.isSigns() || notation == Notation.SIGNED);
        return Stream.of(text.split("[,;.()]|:(?<=legend:|key:)"))
                .map(String::strip)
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

    private boolean isRow(Line line) {
        return readings(line).anyMatch(this::isGuess);
    }

    private Stream<List<String>> readings(Line line) {
        return Reading.all(line, guesses, game.rules().feedback()).stream().map(Reading::symbols);
    }

    private boolean startsWithGuess(List<String> words) {
        return Stream.of(1, Math.min(words.size(), game.rules().pegs()))
                .flatMap(length -> guesses.readings(String.join(" ", words.subList(0, length))).stream())
                .anyMatch(symbols -> symbols.size() > 1
                        && isGuess(symbols)
                        && (game.pegSet().all().containsAll(symbols)
                                || Character.isDigit(symbols.get(0).charAt(0))));
    }

    private boolean isGuess(List<String> symbols) {
        return symbols.size() == game.rules().pegs()
                && guesses.isPlausible(symbols)
                && GuessGrammar.kindOf(symbols.get(0))
                        == GuessGrammar.kindOf(game.pegSet().of(0));
    }

    private void requireNoRule(Line line, String text) throws BadInput {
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
        if (unstated.repeats() && (allDiffer || NO_REPEATS.matcher(text).find())) {
            throw line.bad(InputProblem.HIDDEN_REPEATS, quoted);
        }
        String range =
                (game.pegSet().of(0) + " " + game.pegSet().of(game.rules().colours() - 1)).toLowerCase(Locale.ROOT);
        boolean otherRange =
                RANGE.matcher(text).results().anyMatch(found -> !range.equals(found.group(1) + " " + found.group(2)));
        if (unstated.colours()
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
