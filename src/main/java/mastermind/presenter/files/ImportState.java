package mastermind.presenter.files;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import mastermind.game.Game;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.RowText;
import mastermind.presenter.board.RowState;
import mastermind.presenter.state.Choice;
import mastermind.presenter.state.Palette;
import mastermind.rules.Position;
import mastermind.rules.RowIndex;
import mastermind.wording.InputWords;
import mastermind.wording.Words;

/**
 * What was understood of a text, before it changes the game.
 *
 * @param text a text that is short enough to be edited
 * @param preview empty while a line cannot be read
 * @param error what must be mended or chosen before the game can be imported; or empty
 * @param badLines the lines of the errors, from 1
 * @param skipped the lines that are not used, from 1
 * @param appendable whether the rows can be added to the game in play
 * @param playable whether they make a puzzle
 */
public record ImportState(
        Optional<String> text,
        Optional<Preview> preview,
        String error,
        List<Long> badLines,
        Set<Long> skipped,
        boolean appendable,
        boolean playable) {
    /** "#1" may number a row and "#N/A" be a cell, so those lines count as skipped only if the reader says so. */
    private static final Pattern SURE_COMMENT = Pattern.compile("\\s*+#(?:[\\s#].*|\\p{Ll}.*)?");

    /**
     * The game that the text holds.
     *
     * @param colours as in a {@code colours} header; it can be changed if it was {@code assumed}
     * @param readings what the text may mean, where that decides whether a code fits
     * @param position from 1 to {@code positions}
     */
    public record Preview(
            String board,
            int pegs,
            List<RowState> rows,
            List<String> notes,
            String colours,
            boolean assumed,
            boolean repeats,
            List<Choice<Integer>> readings,
            int position,
            int positions) {}

    static ImportState of(Optional<String> text, ImportChoices choices, ImportReading reading) {
        List<Long> badLines = reading.problem().stream()
                .flatMap(bad -> bad.all().stream())
                .map(BadInput::line)
                .filter(line -> line != BadInput.NO_LINE)
                .toList();
        return new ImportState(
                text,
                reading.read().map(read -> preview(read, reading)),
                reading.problem()
                        .map(bad -> InputWords.errors(bad).stream()
                                .map(Words::capitalised)
                                .collect(Collectors.joining("\n")))
                        .orElse(reading.undecided()),
                badLines,
                skipped(text.orElse(""), choices, reading).stream()
                        .filter(line -> !badLines.contains(line))
                        .collect(Collectors.toUnmodifiableSet()),
                !reading.appendable().isEmpty(),
                reading.puzzle().isPresent());
    }

    private static Set<Long> skipped(String text, ImportChoices choices, ImportReading reading) {
        Set<Long> skipped =
                new HashSet<>(reading.read().map(Source.Read::skipped).orElse(Set.of()));
        reading.problem().ifPresent(bad -> bad.notes().forEach(note -> skipped.addAll(note.lines())));
        List<String> lines = Source.lines(text);
        LongStream.rangeClosed(1, lines.size())
                .filter(line -> SURE_COMMENT.matcher(lines.get((int) line - 1)).matches())
                .forEach(skipped::add);
        choices.used().forEach((line, use) -> {
            if (use) {
                skipped.remove(line);
            } else {
                skipped.add(line);
            }
        });
        return skipped;
    }

    private static Preview preview(Source.Read read, ImportReading reading) {
        Game game = read.chosen().game();
        Palette palette = Palette.of(game);
        Position position = game.position();
        List<RowState> rows = IntStream.range(0, position.size())
                .mapToObj(row -> RowState.plain(
                        new RowIndex(row),
                        palette,
                        position.row(row).guess(),
                        Optional.of(position.row(row).feedback())))
                .toList();
        return new Preview(
                Words.text("import.summary", palette.words().board(game.rules(), false), rows.size()),
                game.rules().pegs(),
                rows,
                reading.notes(),
                RowText.colours(game.pegSet()),
                read.game().unstated().colours(),
                game.rules().secretRepeats(),
                reading.readings(),
                read.position(),
                read.positions());
    }
}
