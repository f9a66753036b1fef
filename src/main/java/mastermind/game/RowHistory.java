package mastermind.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.RowIndex;
import mastermind.rules.Rules;

/** The rows of a game with their corrections: what was said at the time, beside what stands now. {@code start} has no rows. */
public record RowHistory(Position start, List<Row> rows) {
    public static RowHistory of(Game game) {
        return new RowHistory(new Position(game.rules(), game.known(), List.of(), 0), game.rows());
    }

    /** Whether the game could have so many colours instead. A hidden secret must not be asked, since the answer would tell of it. */
    public static boolean couldHave(Game game, int colours) {
        Rules rules = game.rules();
        Stream<Code> codes = Stream.of(
                        game.rows().stream().map(row -> row.clue().guess()),
                        game.unscored().stream(),
                        game.maker().secret().stream())
                .flatMap(each -> each);
        return colours == rules.colours()
                || (game.maker().isPerson()
                        && rules.couldHave(colours)
                        && game.known().leaveASecret(rules.withColours(colours))
                        && codes.flatMapToInt(Code::colours).allMatch(colour -> colour < colours));
    }

    /** The rows that are not set aside. */
    public List<RowIndex> clueRows() {
        return where(row -> !row.setAside());
    }

    public Optional<RowIndex> firstWith(Code guess) {
        return where(row -> row.clue().guess().equals(guess)).stream().findFirst();
    }

    /** What the guesser had been told when this row was played, and then the row. Its clues are numbered as on the board. */
    public Position through(RowIndex last) {
        return start.withRows(Stream.concat(
                        rows.stream().limit(last.value()).map(row -> row.asToldAt(last)),
                        Stream.of(rows.get(last.value()).clue()))
                .toList());
    }

    /** The rows that this secret shows to be mis-scored, or to have been before they were corrected. */
    List<RowIndex> slipsAgainst(Rules scored, Code secret) {
        return where(row -> row.wasEverWrongFor(scored, secret));
    }

    /** Each row scored as the secret would, up to the row that finds it. */
    List<Row> rescored(Rules scored, Code secret) {
        List<Row> mended = new ArrayList<>();
        for (Row row : rows) {
            mended.add(row.correctedTo(new Clue(row.clue().guess(), scored.due(row.clue(), secret)), rows.size()));
            if (row.clue().guess().equals(secret) && !row.setAside()) {
                break;
            }
        }
        return mended;
    }

    /** The rows that are not wanted are gone, and no longer count among those that were played before a change. */
    List<Row> keeping(IntPredicate wanted) {
        return IntStream.range(0, rows.size())
                .filter(wanted)
                .mapToObj(rows::get)
                .map(row -> row.withChangedAfter((int)
                        IntStream.range(0, row.changedAfter()).filter(wanted).count()))
                .toList();
    }

    List<RowIndex> where(Predicate<Row> wanted) {
        return IntStream.range(0, rows.size())
                .filter(row -> wanted.test(rows.get(row)))
                .mapToObj(RowIndex::new)
                .toList();
    }
}
