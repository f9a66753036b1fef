package mastermind.window.files;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mastermind.game.SavedGame;
import mastermind.notation.GameWriter;
import mastermind.notation.save.SaveWriter;
import mastermind.notation.text.Format;
import mastermind.session.SessionState;
import mastermind.store.SafeWriter;
import mastermind.window.parts.Navigation;
import mastermind.window.parts.Notices;
import mastermind.window.parts.Shared;
import mastermind.wording.InputWords;
import mastermind.wording.Words;

/** This class saves the game to a file, and copies it as text. */
public final class ExportPresenter {
    /**
     * This holds the file that each game was saved to or opened from, by its serial. A new game has none, so Save
     * cannot overwrite an old one.
     */
    private final Map<Long, Path> files = new HashMap<>();

    private final Shared shared;

    public ExportPresenter(Shared shared) {
        this.shared = shared;
    }

    /** Returns the file of the game in front, if it has one. */
    public Optional<Path> file() {
        return Optional.ofNullable(files.get(shared.session().state.get().serial()));
    }

    /** Saves the game to its file, or asks for one. */
    public void save() {
        file().map(Path::toString)
                .ifPresentOrElse(this::saveTo, () -> shared.navigation().request(Navigation.Request.SAVE_AS));
    }

    public void saveTo(String name) {
        SessionState saving = shared.session().state.get();
        shared.services().disk().execute(() -> shared.services().foreground().execute(write(name, saving)));
    }

    /** Copies the rows, and says what the format leaves out. */
    public void copy(Format format) {
        SavedGame saved = shared.session().state.get().saved();
        List<String> losses = GameWriter.losses(saved, format).stream()
                .map(loss -> Words.of("loss", loss))
                .toList();
        shared.copy(
                GameWriter.copy(saved.game(), format),
                Words.sentences(Words.text("notice.copied"), String.join(" ", losses)));
    }

    /** Puts the file among the recent ones. If it holds a saved game, that game's Save goes there from now on. */
    void used(Path file, Optional<SessionState> saved) {
        saved.ifPresent(state -> files.put(state.serial(), file));
        shared.preferences().change(settings -> settings.withRecent(file));
    }

    /** Writes on the disk's thread, and returns the step to take on the presenter's. */
    private Runnable write(String name, SessionState saving) {
        try {
            Path file = Path.of(name);
            SafeWriter.write(file, SaveWriter.write(saving.saved()));
            return () -> {
                used(file, Optional.of(saving));
                shared.notices().succeeded(Notices.Topic.SAVING);
                shared.notices().remark(Words.text("notice.saved", name));
            };
        } catch (IOException failure) {
            return () -> notSaved(name, InputWords.reason(failure));
        } catch (InvalidPathException invalid) {
            return () -> notSaved(name, InputWords.reason(invalid));
        }
    }

    private void notSaved(String name, String reason) {
        shared.notices().remark("");
        shared.notices().problem(Notices.Topic.SAVING, Words.text("notice.notSaved", name, reason));
    }
}
