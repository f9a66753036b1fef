package mastermind.store;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.game.Alphabets;
import mastermind.game.Grading;
import mastermind.game.Level;
import mastermind.game.Maker;
import mastermind.game.Opponent;
import mastermind.game.Result;
import mastermind.notation.save.SaveReader;
import mastermind.notation.save.SaveWriter;
import mastermind.notation.text.RowText;
import mastermind.notation.text.Spelling;
import mastermind.rules.Clue;
import mastermind.rules.RuleOption;
import mastermind.rules.Rules;
import org.apache.commons.csv.CSVRecord;

/**
 * This format stores the results of games, or of puzzles, as a {@link Table}. Each version adds columns at the end, so
 * an older file is recognised by having only the first few of them.
 */
record ResultsFormat(String name, int version, List<String> columns, List<Integer> knownWidths)
        implements FileFormat<List<Result>> {
    static final ResultsFormat GAMES = withLaterRules(
            "mastermind-statistics",
            4,
            "id,pegs,colours,repeats,maker,won,guesses,aided,feedback,lost,finished,ungraded,leading-zero,scoring,late,challenge",
            8,
            9,
            10,
            12);
    static final ResultsFormat PUZZLES = withLaterRules(
            "mastermind-puzzles",
            3,
            "id,pegs,colours,repeats,feedback,level,solved,aided,finished,leading-zero,scoring,late,answers,difficulty,techniques,challenge",
            8,
            9);

    /**
     * Returns a format in which each rule option that was added later has one more column, and makes one more version.
     */
    private static ResultsFormat withLaterRules(String name, int version, String header, int... earlierWidths) {
        List<String> first = List.of(header.split(","));
        List<String> all = Stream.concat(
                        first.stream(), RuleOption.addedLater().stream().map(RuleOption::id))
                .toList();
        return new ResultsFormat(
                name,
                version + all.size() - first.size(),
                all,
                IntStream.concat(IntStream.of(earlierWidths), IntStream.rangeClosed(first.size(), all.size()))
                        .boxed()
                        .toList());
    }

    @Override
    public String write(List<Result> results) {
        return Table.write(
                name,
                version,
                columns,
                results.stream()
                        .map(result -> columns.stream()
                                .map(column -> cell(result, column))
                                .toList()));
    }

    @Override
    public List<Result> read(String text, Runnable onBadEntry) throws BadFile {
        return Table.read(
                FileFormat.body(text, name, version),
                knownWidths.stream().map(width -> columns.subList(0, width)).toList(),
                ResultsFormat::result,
                onBadEntry);
    }

    private static Object cell(Result result, String column) {
        return switch (column) {
            case "id" -> result.id();
            case "pegs" -> result.rules().pegs();
            case "colours" -> result.rules().colours();
            case "maker", "level" ->
                result.opponent()
                        .map(opponent -> Spelling.of((Enum<?>) opponent))
                        .orElse("");
            case "won", "solved" -> result.won();
            case "finished" -> result.finished();
            case "guesses", "answers" -> result.guesses();
            case "challenge" -> result.challenge();
            case "late" -> result.late();
            case "difficulty" ->
                result.grading()
                        .map(grading -> String.valueOf(grading.difficulty()))
                        .orElse("");
            case "techniques" -> result.grading().map(SaveWriter::techniques).orElse("");
            case "aided" -> result.aided();
            case "lost" ->
                result.lost().isPresent()
                        ? String.format(Locale.ROOT, "%.3f", result.lost().getAsDouble())
                        : "";
            case "ungraded" ->
                result.ungraded().stream()
                        .map(clue -> RowText.write(
                                clue, Alphabets.fromOne(result.rules().colours())))
                        .collect(Collectors.joining(";"));
            default -> {
                String value = result.rules().valueOf(Table.constant(RuleOption.class, column));
                yield value.matches("yes|no") ? value.equals("yes") : value;
            }
        };
    }

    private static Result result(CSVRecord row) {
        boolean game = row.isMapped("maker");
        Rules rules = rules(row);
        Result.Outcome ended = Table.truth(row.get(game ? "won" : "solved")) ? Result.Outcome.WON : Result.Outcome.LOST;
        boolean finished = !row.isMapped("finished") || Table.truth(row.get("finished"));
        Optional<Opponent> opponent = game
                ? Optional.of(Table.constant(Maker.class, row.get("maker")))
                : filled(row, "level").findAny().map(cell -> Table.constant(Level.class, cell));
        int guesses = game || row.isMapped("answers") ? Integer.parseInt(row.get(game ? "guesses" : "answers")) : 0;
        List<Clue> ungraded = filled(row, "ungraded")
                .flatMap(cell -> Stream.of(cell.split(";")))
                .map(text -> RowText.clue(text, rules, Alphabets.fromOne(rules.colours()))
                        .orElseThrow(IllegalArgumentException::new))
                .toList();
        Optional<Grading> grading = filled(row, "difficulty")
                .map(cell -> new Grading(
                        Integer.parseInt(cell),
                        SaveReader.techniques(row.get("techniques")).orElseThrow(IllegalArgumentException::new)))
                .findAny();
        return new Result(
                Long.parseLong(row.get("id")),
                rules,
                opponent,
                finished ? ended : Result.Outcome.UNFINISHED,
                guesses,
                Table.truth(row.get("aided")),
                filled(row, "lost").mapToDouble(Double::parseDouble).findAny(),
                ungraded,
                grading,
                row.isMapped("late") && Table.truth(row.get("late")),
                filled(row, "challenge").findAny().orElse(""));
    }

    private static Rules rules(CSVRecord row) {
        Rules rules = Rules.of(
                Integer.parseInt(row.get("pegs")),
                Integer.parseInt(row.get("colours")),
                option -> row.isMapped(option.id()) ? word(row.get(option.id()), option) : option.usual());
        if (rules.isTooLargeForItsScoring()) {
            throw new IllegalArgumentException(rules + " cannot have been played");
        }
        return rules;
    }

    private static Stream<String> filled(CSVRecord row, String column) {
        return row.isMapped(column) && !row.get(column).isEmpty() ? Stream.of(row.get(column)) : Stream.empty();
    }

    /** Returns the value of a rule option. A table writes yes and no as it writes any other truth. */
    private static String word(String cell, RuleOption option) {
        if (option.words().contains(cell) || !option.words().contains("yes")) {
            return cell;
        }
        return Table.truth(cell) ? "yes" : "no";
    }
}
