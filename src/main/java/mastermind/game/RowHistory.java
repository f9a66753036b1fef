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
import mastermind.rules.RowIndex;
import mastermind.rules.Rules;

/**
 * This record holds the rows of a game with their corrections, so that it can tell what was said at the time from what
 * stands now.
 *
 */
public record RowHistory(List<Row> rows) {
    public static RowHistory of(Game game) {
        return new RowHistory(game.rows());
    }

    /**
     * Returns whether the game could have this number of colours instead. It never can while the computer hides a
     * secret, because the answer would reveal something about that secret.
     */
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

    /** Returns the rows that are not set aside. */
    public List<RowIndex> clueRows() {
        return where(row -> !row.setAside());
    }

    public Optional<RowIndex> firstWith(Code guess) {
        return where(row -> row.clue().guess().equals(guess)).stream().findFirst();
    }

    /** Returns the rows that this secret shows to be scored wrongly, now or before they were corrected. */
    List<RowIndex> slipsAgainst(Rules scored, Code secret) {
        return where(row -> row.wasEverWrongFor(scored, secret));
    }

    /** Returns the rows with the feedback that the secret gives them. Rows after the winning one are dropped. */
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

    /**
     * Returns only the rows with the wanted indices. The rows that are dropped no longer count towards the
     * {@link Row#changedAfter} of the others.
     */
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
