package mastermind.notation.paste;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import mastermind.notation.row.CountWord;
import mastermind.notation.row.GuessGrammar;
import mastermind.notation.row.Notation;
import mastermind.notation.row.Reading;
import mastermind.notation.row.RowWords;
import mastermind.notation.row.WrittenFeedback;
import mastermind.notation.text.Headers;
import mastermind.notation.text.Line;
import mastermind.notation.text.Numerals;

/** What the rows of a text have in common. A line that has some of it is a row too, and an error if it cannot be read. */
final class RowShape {
    private static final Pattern COUNT_WORD =
            Pattern.compile("(?i)" + CountWord.BLACK.inProse() + "|" + CountWord.WHITE.inProse());
    private static final Pattern NUMBER =
            Pattern.compile("(?i)\\d|\\b(?:another|other|" + String.join("|", Numerals.WORDS) + ")\\b");
    private static final Pattern LABEL =
            Pattern.compile("(?i)(?:" + RowWords.NAMES + ")?\\W*+(?:\\d\\d?+[.):]?\\W*+)?");
    private static final Pattern VALUE_OF_A_RULE = Pattern.compile("(?i)\\d\\d?|\\w\\s?-\\s?\\w|yes|no");

    private static final Pattern TOKEN = Pattern.compile("\\p{L}++|\\d++|\\p{So}");
    private static final String NUMBER_OR_PEG = "#";

    private final LineReader reader;
    private final List<Reading> rows;
    private final Set<Line> lines;
    private final Set<String> symbols;
    private final Set<Notation> notations;

    /** Of rows in several kinds of symbol, the commonest kind counts. */
    private final Set<GuessGrammar.Kind> kinds;

    /** A run of digits is a guess, even where a row's number stands before it. */
    private final Set<Integer> lengths;

    /** The last line above the rows that is empty or a header, or 0. */
    private final long gapAbove;

    private Optional<Set<String>> words = Optional.empty();

    RowShape(List<Line> text, LineReader reader) {
        this.reader = reader;
        // A word and a date, or "Digits 0-9", pass for a guess in letters and two counts.
        rows = text.stream()
                .filter(line -> reader.isRow(line)
                        && (reader.isPlainRow(line)
                                || LineKinds.undated(line).equals(line)
                                || line.text().endsWith("?")
                                || !LineKinds.mayBeTitle(line)))
                .map(line -> reader.rows(line).get(0).on(line))
                .collect(Collectors.groupingBy(
                        row -> GuessGrammar.kindOf(row.symbols().get(0)), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .max(Comparator.comparingInt(List::size))
                .orElse(List.of());
        Set<Long> taken = text.stream().map(Line::number).collect(Collectors.toSet());
        gapAbove = LongStream.iterate(rows.isEmpty() ? 0 : rows.get(0).line().number(), line -> line - 1)
                .filter(line -> !taken.contains(line))
                .findFirst()
                .orElseThrow();
        lines = rows.stream().map(Reading::line).collect(Collectors.toSet());
        List<Reading> all =
                lines.stream().flatMap(line -> reader.rows(line).stream()).toList();
        symbols = all.stream().flatMap(row -> row.symbols().stream()).collect(Collectors.toSet());
        notations = all.stream().map(row -> row.feedback().notation()).collect(Collectors.toSet());
        kinds = symbols.stream().map(GuessGrammar::kindOf).collect(Collectors.toSet());
        lengths = Stream.concat(
                        all.stream().map(Reading::pegs),
                        symbols.stream()
                                .filter(symbol -> symbol.matches("\\d{3,}"))
                                .map(String::length))
                .collect(Collectors.toSet());
    }

    boolean suggestsARow(Line written) {
        if (lines.contains(written)) {
            return true;
        }
        if (isSetOffAbove(written) && LineKinds.mayBeTitle(written)) {
            return holdsAGuess(written)
                    || Headers.parse(written)
                            .filter(header -> isInLowerCase(header) && isUnknown(header))
                            .isPresent();
        }
        if (Headers.parse(written).filter(this::isUnknown).isPresent()) {
            return true;
        }
        if (rows.isEmpty()) {
            return !reader.readings(LineKinds.undated(written)).isEmpty()
                    || !LineKinds.mayBeTitle(written)
                    || holdsAGuess(written)
                    || speaksOfACount(written);
        }
        Line line = LineKinds.undated(written);
        if (!LineKinds.hasAWord(line)) {
            return line.text().matches(".*[\\p{L}\\d].*")
                    ? !line.text().matches("\\W*+\\d\\d?[.):]\\s*+")
                    : reader.guess(line).isPresent() || endsAsARowDoes(line) || isFeedback(line);
        }
        if (line.number() < rows.get(0).line().number()
                && kinds.equals(Set.of(GuessGrammar.Kind.NUMBER))
                && !NUMBER.matcher(line.text()).find()) {
            // A title, though it may end in a word for key pegs.
            return false;
        }
        boolean continuesARow = line.number() >= rows.get(0).line().number() && speaksOfACount(line);
        return continuesARow
                || isFeedback(line)
                || endsAsARowDoes(line)
                || holdsAGuess(line)
                || isMostlyInTheirWords(line);
    }

    private static boolean speaksOfACount(Line line) {
        return COUNT_WORD.matcher(line.text()).find()
                && NUMBER.matcher(line.text()).find();
    }

    private boolean isSetOffAbove(Line line) {
        return line.number() < gapAbove;
    }

    /** With a number or a peg among them, since an introduction speaks of the same things. */
    private boolean isMostlyInTheirWords(Line line) {
        Set<String> theirs =
                words.orElseGet(() -> lines.stream().flatMap(this::tokens).collect(Collectors.toSet()));
        words = Optional.of(theirs);
        List<String> tokens = tokens(line).toList();
        long lead = 2 * tokens.stream().filter(theirs::contains).count() - tokens.size();
        return tokens.contains(NUMBER_OR_PEG)
                && (theirs.contains(tokens.get(0))
                        || line.number() > rows.get(0).line().number())
                && (lead > 0 || (lead == 0 && tokens.get(0).equals(NUMBER_OR_PEG)));
    }

    private Stream<String> tokens(Line line) {
        return TOKEN.matcher(line.text())
                .results()
                .map(MatchResult::group)
                .map(token -> Character.isDigit(token.charAt(0))
                                || isMostlyPegs(List.of(token))
                                || isMostlyPegs(List.of(token.split("")))
                        ? NUMBER_OR_PEG
                        : token.toLowerCase(Locale.ROOT));
    }

    /** "Difficulty: hard" is decoration. A header that is misspelt has a name in lower case, as ours have, or a value such as ours. */
    private boolean isUnknown(Headers.Header header) {
        return !header.name().matches(RowWords.NAMES + "|https?|.")
                && !header.value().isEmpty()
                && (isInLowerCase(header)
                        || VALUE_OF_A_RULE.matcher(header.value()).matches()
                        || (header.value().contains(" ") && isMostlyPegs(GuessGrammar.words(header.value()))));
    }

    private static boolean isInLowerCase(Headers.Header header) {
        return header.line().text().stripLeading().startsWith(header.name());
    }

    private boolean isFeedback(Line line) {
        return reader.feedback(line).stream().anyMatch(feedback -> isTelling(feedback, line));
    }

    private boolean endsAsARowDoes(Line line) {
        boolean amongRows = line.number() > rows.get(0).line().number()
                && line.number() < rows.get(rows.size() - 1).line().number();
        return reader.readings(line).stream()
                .anyMatch(reading -> (amongRows && reading.feedback().keys() > 0)
                        || isMostlyPegs(reading.symbols())
                        || isTelling(reading.feedback(), line));
    }

    /** Prose, too, may end in "out", in three dots, or in a mark out of ten. */
    private boolean isTelling(WrittenFeedback feedback, Line line) {
        Notation notation = feedback.notation();
        return notation == Notation.NONE
                ? line.text().matches("(?i).*\\b(?:is|are) (?:correct|right|wrong)\\W*+")
                : notation == Notation.WORDED
                        || (notations.contains(notation)
                                && feedback.keys() <= Collections.max(lengths)
                                && (feedback.keys() > 0 || notation == Notation.PAIR));
    }

    /** At its start, or anywhere in a line that speaks of key pegs. */
    private boolean holdsAGuess(Line line) {
        List<String> words = GuessGrammar.words(LineKinds.undated(line).text().replaceAll("[|:=.!]", " "));
        boolean counts = COUNT_WORD.matcher(line.text()).find();
        for (int at = 0;
                at < words.size()
                        && (counts
                                || LABEL.matcher(String.join(" ", words.subList(0, at)))
                                        .matches());
                at++) {
            List<String> rest = words.subList(at, words.size());
            boolean runTogether = !rest.get(0).endsWith("%")
                    && reader.guesses.readings(rest.get(0)).stream().anyMatch(this::isGuess);
            if (runTogether
                    || lengths.stream().anyMatch(pegs -> pegs <= rest.size() && isGuess(rest.subList(0, pegs)))) {
                return true;
            }
        }
        return false;
    }

    /** With no row to compare it to, that is a run of digits. */
    private boolean isGuess(List<String> read) {
        return rows.isEmpty()
                ? String.join("", read).matches("\\d{3,}")
                : lengths.contains(read.size()) && isMostlyPegs(read);
    }

    /** Any digit or colour's name may be a peg, but of the letters only those that the rows have. */
    private boolean isMostlyPegs(List<String> read) {
        return 2
                        * read.stream()
                                .filter(symbol -> symbols.contains(symbol)
                                        || (GuessGrammar.kindOf(symbol) != GuessGrammar.Kind.LETTER
                                                && kinds.contains(GuessGrammar.kindOf(symbol))
                                                && GuessGrammar.ANY.isPlausible(List.of(symbol))))
                                .count()
                > read.size();
    }
}
