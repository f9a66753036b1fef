package mastermind.presenter.files;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import mastermind.game.Game;
import mastermind.game.SavedGame;
import mastermind.notation.GameReader;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.Note;
import mastermind.notation.text.ReadOptions;
import mastermind.notation.text.Unstated;

/** A text that can be read again, each time an assumption about it changes. One that was pasted has its {@code text}. */
record Source(String name, Opener opener, Optional<String> file, Optional<String> text) {
    interface Opener {
        InputStream open() throws IOException;
    }

    /** The chosen game of a text, and how many it holds. */
    record Read(
            SavedGame chosen,
            int position,
            int positions,
            List<Note> notes,
            boolean isSave,
            boolean isChallenge,
            Unstated unstated) {
        Read with(Game game) {
            return new Read(new SavedGame(game), position, positions, notes, isSave, isChallenge, unstated);
        }

        Read among(int all) {
            return new Read(chosen, position, all, notes, isSave, isChallenge, unstated);
        }
    }

    /** A name that this system cannot spell fails when it is read, like any other that cannot be opened. */
    static Source of(String file) {
        return new Source(
                new File(file).getName(),
                () -> Files.newInputStream(Path.of(file)),
                Optional.of(file),
                Optional.empty());
    }

    static Source of(String name, String text) {
        return new Source(name, InputStream::nullInputStream, Optional.empty(), Optional.of(text));
    }

    /** Streams through the whole text, so that a fault anywhere in it is found. */
    Read read(ReadOptions options, int wanted, BooleanSupplier cancelled) throws IOException, BadInput {
        try (InputStream in = opener.open()) {
            GameReader reader = text.isPresent() ? GameReader.open(text.get(), options) : GameReader.open(in, options);
            Optional<Read> chosen = Optional.empty();
            int positions = 0;
            for (Optional<SavedGame> next = reader.next();
                    next.isPresent() && (positions < wanted || !cancelled.getAsBoolean());
                    next = reader.next()) {
                if (++positions == wanted) {
                    chosen = Optional.of(new Read(
                            next.get(),
                            wanted,
                            0,
                            reader.takeNotes(),
                            reader.isSave(),
                            reader.isChallenge(),
                            reader.unstated()));
                } else if (!reader.isContest()) {
                    reader.takeNotes();
                }
            }
            if (chosen.isEmpty()) {
                throw positions == 0
                        ? new BadInput(1, InputProblem.EMPTY)
                        : new BadInput(BadInput.NO_LINE, InputProblem.NO_SUCH_POSITION, positions);
            }
            return chosen.get().among(positions);
        }
    }
}
