package mastermind.presenter.files;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import mastermind.game.Game;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.RowText;
import mastermind.presenter.board.RowState;
import mastermind.presenter.state.Palette;
import mastermind.rules.Position;
import mastermind.rules.RowIndex;
import mastermind.wording.InputWords;
import mastermind.wording.Words;

/**
 * What was understood of a text, before it changes the game.
 *
 * @param text pasted text, which can be edited
 * @param preview empty while there is an error
 * @param badLine the line of the error, from 1
 * @param appendable whether the rows can be added to the game in play
 * @param playable whether they make a puzzle
 */
public record ImportState(
        Optional<String> text,
        Optional<Preview> preview,
        String error,
        OptionalInt badLine,
        boolean appendable,
        boolean playable) {
    /**
     * The game that the text holds.
     *
     * @param colours as in a {@code colours} header; it can be changed if it was {@code assumed}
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
            int position,
            int positions) {}

    static ImportState of(Optional<String> text, ImportReading reading) {
        return new ImportState(
                text,
                reading.read().map(read -> preview(read, reading.notes())),
                reading.problem()
                        .map(bad -> Words.capitalised(InputWords.error(bad)))
                        .orElse(""),
                reading.problem().stream()
                        .mapToInt(bad -> (int) bad.line())
                        .filter(line -> line != BadInput.NO_LINE)
                        .findAny(),
                !reading.appendable().isEmpty(),
                reading.puzzle().isPresent());
    }

    private static Preview preview(Source.Read read, List<String> notes) {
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
                notes,
                RowText.colours(game.pegSet()),
                read.unstated().colours(),
                game.rules().secretRepeats(),
                read.position(),
                read.positions());
    }
}
