package mastermind.notation;

import java.util.Arrays;
import java.util.List;
import mastermind.game.Alphabets;
import mastermind.game.Game;
import mastermind.game.Mode;
import mastermind.game.Notes;
import mastermind.game.PegSet;
import mastermind.game.Row;
import mastermind.game.SavedGame;
import mastermind.notation.text.Format;
import mastermind.notation.text.KeysText;
import mastermind.notation.text.RowText;
import mastermind.rules.Clue;
import mastermind.rules.Feedback;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;

/** This class writes a game as text that {@link GameReader} can read back. */
public final class GameWriter {
    /** A loss is something that a game can hold but that a copy of its rows may leave out. */
    public enum Loss {
        SYMBOLS,
        NO_REPEATS,
        OTHER_RULES,
        KNOWN_FACTS,
        MARKS,
        PARTIAL_ROWS,
        SET_ASIDE_ROWS,
        UNFINISHED_ROW,
        MODE_AND_SECRET,
        NOTES,
        PEG_SET
    }

    private GameWriter() {}

    /** Returns the game's board and clues as text in the given format. */
    public static String copy(Game game, Format format) {
        return format == Format.TYPED ? RowText.write(game.position(), game.pegSet()) : contest(game.position());
    }

    public static List<Loss> losses(SavedGame saved, Format format) {
        Game game = saved.game();
        return Arrays.stream(Loss.values())
                .filter(loss -> switch (loss) {
                    case SYMBOLS -> format == Format.CONTEST && !Alphabets.isFromOne(game.pegSet());
                    case NO_REPEATS -> format == Format.CONTEST && !game.rules().secretRepeats();
                    case OTHER_RULES ->
                        format == Format.CONTEST
                                && (!game.rules().flipped().isEmpty()
                                        || game.rules().scoring() != Scoring.STANDARD
                                        || (game.maker().isPerson()
                                                && game.rules().tries().isPresent()));
                    case KNOWN_FACTS ->
                        format == Format.CONTEST && !game.known().isEmpty();
                    case MARKS -> format == Format.CONTEST && game.rules().hasMarks();
                    case PARTIAL_ROWS ->
                        format == Format.CONTEST
                                && !game.position().rows().stream().allMatch(GameWriter::hasBothCounts);
                    case SET_ASIDE_ROWS -> game.rows().stream().anyMatch(Row::setAside);
                    case UNFINISHED_ROW ->
                        game.unscored().isPresent() || !saved.draft().isBlank();
                    case MODE_AND_SECRET ->
                        game.mode() != Mode.ASSIST || game.maker().secret().isPresent();
                    case NOTES -> !saved.notes().equals(Notes.NONE);
                    case PEG_SET -> game.pegSet().named().isPresent();
                })
                .toList();
    }

    private static boolean hasBothCounts(Clue clue) {
        return clue.feedback().isWhole() || clue.feedback().isMarks();
    }

    private static String contest(Position position) {
        Rules rules = position.rules();
        PegSet numbers = Alphabets.fromOne(rules.colours());
        List<Clue> whole =
                position.rows().stream().filter(GameWriter::hasBothCounts).toList();
        StringBuilder text =
                new StringBuilder("1\n" + rules.pegs() + " " + rules.colours() + " " + whole.size() + "\n");
        for (Clue clue : whole) {
            text.append(numbers.of(clue.guess()))
                    .append('\n')
                    .append(KeysText.write(
                            Feedback.of(clue.feedback().black(), clue.feedback().white())))
                    .append('\n');
        }
        return text.toString();
    }
}
