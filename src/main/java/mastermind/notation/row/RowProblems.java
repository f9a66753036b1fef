package mastermind.notation.row;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Headers;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.Line;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Rules;

/** Says why a line has no reading, and refuses readings that are likelier to be wrong than right. */
final class RowProblems {
    private static final Pattern NEGATIVE = Pattern.compile("[\\s,;(/]-\\d");

    private RowProblems() {}

    static BadInput whyUnread(Consensus.Candidate candidate, Consensus.Style style, GuessGrammar guesses) {
        Line line = candidate.line();
        String text = Reading.trimmed(line);
        List<Reading> readings = candidate.readings();
        Optional<Headers.Header> header = Headers.parse(line)
                .filter(found ->
                        !found.name().matches(RowWords.NAMES) && !found.value().isEmpty());
        if (readings.isEmpty() && header.isPresent()) {
            return line.bad(InputProblem.UNKNOWN_HEADER, header.get().name());
        }
        Predicate<List<String>> couldBeGuess =
                symbols -> guesses.isPlausible(symbols) && (symbols.size() == style.pegs() || style.pegs() == 0);
        if (readings.isEmpty()
                && Reading.all(line, guesses, FeedbackKind.SLOTS).stream()
                        .anyMatch(reading -> reading.hasAMarkForEachPeg()
                                && reading.feedback().keys() > 0
                                && couldBeGuess.test(reading.symbols()))) {
            return line.bad(InputProblem.MARKS_NEED_HEADER);
        }
        if (NEGATIVE.matcher(text).find() && style.notation() != Notation.SIGNED) {
            return line.bad(InputProblem.NEGATIVE_FEEDBACK, text);
        }
        if (Reading.all(line, guesses, FeedbackKind.BLACK).stream()
                .anyMatch(reading ->
                        reading.feedback().notation() == Notation.SINGLE && couldBeGuess.test(reading.symbols()))) {
            return line.bad(InputProblem.ONE_COUNT);
        }
        if (guesses.readings(text).stream().anyMatch(couldBeGuess)) {
            return line.bad(InputProblem.NO_FEEDBACK);
        }
        if (readings.stream().map(Reading::symbols).anyMatch(couldBeGuess)) {
            return line.bad(InputProblem.MIXED_FEEDBACK);
        }
        boolean feedbackAlone = FeedbackGrammar.parse(text, true, FeedbackKind.WHOLE).stream()
                .anyMatch(alone -> alone.keys() <= 2 * Rules.MAX_PEGS);
        return readings.stream()
                .filter(reading ->
                        style.pegs() > 0 && style.suitsFeedback(reading) && GuessGrammar.isOfOneKind(reading.symbols()))
                .findFirst()
                .map(reading -> reading.symbols().stream()
                        .filter(symbol ->
                                !GuessGrammar.ANY.isPlausible(List.of(symbol)) && !guesses.isPlausible(List.of(symbol)))
                        .findFirst()
                        .map(symbol -> line.bad(InputProblem.UNKNOWN_COLOUR, symbol))
                        .orElseGet(() -> line.bad(InputProblem.WRONG_LENGTH, reading.pegs(), style.pegs())))
                .orElseGet(() ->
                        feedbackAlone ? line.bad(InputProblem.NO_GUESS) : line.bad(InputProblem.UNREADABLE_ROW, text));
    }

    /** Stated pegs settle where each guess ends. */
    static void requireNoMisreading(List<Reading> rows, Notation notation, boolean pegsStated) throws BadInput {
        Reading first = rows.get(0);
        if (!pegsStated && isEndUnclear(rows)) {
            throw first.line().bad(InputProblem.UNCLEAR_END);
        }
        for (Reading row : rows) {
            if (!pegsStated && row.hasTooManyKeys() && row.boundary() != Reading.Boundary.CLEAR) {
                throw row.line()
                        .bad(
                                InputProblem.TOO_MANY_KEYS,
                                String.join(" ", row.symbols()),
                                row.feedback().keys());
            }
        }
        if (notation != Notation.MARKS
                && rows.stream()
                        .allMatch(row -> row.feedback().keys() == 0
                                && !row.feedback().counts().containsValue(WrittenFeedback.UNKNOWN))) {
            requireHoles(rows);
        }
        if (notation == Notation.SIGNED
                && rows.stream().noneMatch(row -> row.line().text().contains("+"))) {
            throw first.line().bad(InputProblem.NEGATIVE_FEEDBACK, Reading.trimmed(first.line()));
        }
        // With a mark for every peg in every row, one of the two marks more likely stands for a miss.
        boolean marks = notation == Notation.X_AND_O || notation.isSigns();
        if (marks
                && rows.size() > 1
                && rows.stream().allMatch(row -> row.feedback().keys() == row.pegs())) {
            throw first.line().bad(InputProblem.UNCLEAR_KEYS);
        }
    }

    private static boolean isEndUnclear(List<Reading> rows) {
        // A 0 that no guess has a use for shows its column to be a count.
        boolean zeroIsCount = rows.stream().noneMatch(row -> row.symbols().contains("0"))
                && rows.stream().anyMatch(row -> row.feedback().count(CountWord.BLACK) == 0);
        return rows.stream()
                .map(Reading::boundary)
                .allMatch(boundary -> boundary == Reading.Boundary.DOUBTFUL
                        || (boundary == Reading.Boundary.BEFORE_LONE_COUNT && !zeroIsCount));
    }

    /** Where no row shows a key peg, a lone dash or full stop is missing feedback, and a few dashes may be whites. */
    private static void requireHoles(List<Reading> rows) throws BadInput {
        for (Reading row : rows) {
            String text = Reading.trimmed(row.line());
            if (row.pegs() > 1 && text.matches(".*[^-._·]\\s[-.]")) {
                throw row.line().bad(InputProblem.NO_FEEDBACK);
            }
            if (text.matches(".*[^-._·\\s]\\s(?:-\\s?){2," + Math.max(2, row.pegs() - 1) + "}") && row.pegs() > 2) {
                throw row.line().bad(InputProblem.UNCLEAR_KEYS);
            }
        }
    }
}
