package mastermind.notation;

import java.util.Arrays;
import java.util.List;
import mastermind.game.Alphabets;
import mastermind.game.AssistMode;
import mastermind.game.Game;
import mastermind.game.Notes;
import mastermind.game.PegSet;
import mastermind.game.Row;
import mastermind.game.SavedGame;
import mastermind.notation.text.Format;
import mastermind.notation.typed.SaveWriter;
import mastermind.rules.Board;
import mastermind.rules.Clue;
import mastermind.rules.Clues;

/** Writes a game as text that {@link GameReader} reads back. */
public final class GameWriter {
    /** What a game can hold that a copy of its rows does not. */
    public enum Loss {
        SYMBOLS,
        NO_REPEATS,
        SET_ASIDE_ROWS,
        UNFINISHED_ROW,
        MODE_AND_SECRET,
        NOTES,
        PEG_SET
    }

    private GameWriter() {}

    /** The whole game. */
    public static String save(SavedGame saved) {
        return SaveWriter.headers(saved) + typed(saved.game());
    }

    /** The board and the clues. */
    public static String copy(Game game, Format format) {
        return format == Format.TYPED ? typed(game) : contest(game.clues());
    }

    public static List<Loss> losses(SavedGame saved, Format format) {
        Game game = saved.game();
        return Arrays.stream(Loss.values())
                .filter(loss -> switch (loss) {
                    case SYMBOLS -> format == Format.CONTEST && !isFromOne(game.pegSet());
                    case NO_REPEATS -> format == Format.CONTEST && !game.board().repeats();
                    case SET_ASIDE_ROWS -> game.rows().stream().anyMatch(Row::setAside);
                    case UNFINISHED_ROW ->
                        game.unscored().isPresent() || !saved.draft().isBlank();
                    case MODE_AND_SECRET -> !game.mode().equals(new AssistMode());
                    case NOTES -> !saved.notes().equals(Notes.NONE);
                    case PEG_SET -> game.pegSet().named().isPresent();
                })
                .toList();
    }

    /** The value of a {@code colours} header that gives exactly these symbols. */
    public static String colours(PegSet symbols) {
        if (isFromOne(symbols)) {
            return String.valueOf(symbols.size());
        }
        String list = String.join(SaveWriter.needsCommas(symbols) ? ", " : " ", symbols.all());
        // A number alone would be read as a count.
        return symbols.size() == 1 ? "[" + list + "]" : list;
    }

    private static String typed(Game game) {
        Board board = game.board();
        StringBuilder text = new StringBuilder();
        text.append("pegs: ").append(board.pegs()).append('\n');
        text.append("colours: ").append(colours(game.pegSet())).append('\n');
        text.append(board.repeats() ? "" : "repeats: no\n");
        for (Clue clue : game.clues().rows()) {
            text.append(game.pegSet().of(clue.guess()))
                    .append(" | ")
                    .append(SaveWriter.pair(clue.feedback().keyPegs()))
                    .append('\n');
        }
        return text.toString();
    }

    private static String contest(Clues clues) {
        Board board = clues.board();
        PegSet numbers = Alphabets.fromOne(board.colours());
        StringBuilder text =
                new StringBuilder("1\n" + board.pegs() + " " + board.colours() + " " + clues.size() + "\n");
        for (Clue clue : clues.rows()) {
            text.append(numbers.of(clue.guess()))
                    .append('\n')
                    .append(SaveWriter.pair(clue.feedback().keyPegs()))
                    .append('\n');
        }
        return text.toString();
    }

    private static boolean isFromOne(PegSet symbols) {
        return symbols.all().equals(Alphabets.fromOne(symbols.size()).all());
    }
}
