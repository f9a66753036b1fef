package mastermind.notation.paste;

import static mastermind.notation.paste.Doubt.When.ALWAYS;
import static mastermind.notation.text.InputProblem.TWO_READINGS;
import static mastermind.notation.text.InputProblem.UNKNOWN_WORDING;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mastermind.game.Game;
import mastermind.game.SavedGame;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Line;
import mastermind.notation.text.Note;
import mastermind.rules.Code;
import mastermind.rules.Feedback;

/**
 * This is one game of a text, as far as it could be read. It is the player's game only once nothing is left to ask.
 *
 * @param saved a row whose wording is still a question has no counts here, and a row that is at fault is missing
 * @param assumedColours whether neither a header nor an option gave the colours
 * @param questions the wordings that no built-in form reads, whether or not a header answers them
 * @param faults the lines that must be mended or left out
 */
public record GameRead(
        SavedGame saved,
        List<Note> notes,
        boolean assumedColours,
        List<Question> questions,
        List<BadInput> faults,
        List<Doubt> doubts,
        Rereader rereader) {
    /**
     * A question is one wording, with the guesses that it stands beside, and its score if a {@code means} header gives
     * it.
     */
    public record Question(Line line, String words, List<Code> guesses, Optional<Feedback> answer) {}

    /** Reads the text of this game again with an edit, which may turn it into several games. */
    public interface Rereader {
        List<GameRead> read(TextEdit edit) throws BadInput;
    }

    /** Returns a game of a strict format, which leaves nothing to ask. */
    public static GameRead whole(SavedGame saved, List<Note> notes) {
        return new GameRead(saved, notes, false, List.of(), List.of(), List.of(), edit -> List.of());
    }

    public Game game() {
        return saved.game();
    }

    /** Returns the faults, and one more for each wording that has no score yet. */
    public List<BadInput> unanswered() {
        return Stream.concat(
                        faults.stream(),
                        questions.stream()
                                .filter(question -> question.answer().isEmpty())
                                .map(question -> question.line().bad(UNKNOWN_WORDING, question)))
                .toList();
    }

    /**
     * Returns the game, for a caller that cannot ask or search. A doubt that must always be asked about is then a
     * fault.
     */
    public SavedGame settled() throws BadInput {
        List<BadInput> open = Stream.concat(
                        unanswered().stream(),
                        doubts.stream()
                                .filter(doubt -> doubt.when() == ALWAYS)
                                .map(doubt -> doubt.line().bad(TWO_READINGS)))
                .toList();
        if (!open.isEmpty()) {
            throw BadInput.of(open);
        }
        return saved;
    }
}
