package mastermind.presenter.files;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import mastermind.notation.GameWriter;
import mastermind.notation.save.SaveWriter;
import mastermind.notation.text.Format;
import mastermind.presenter.state.Notices;
import mastermind.session.SaveFiles;
import mastermind.session.Session;
import mastermind.session.SessionState;
import mastermind.session.work.Services;
import mastermind.store.SafeWriter;
import mastermind.wording.InputWords;
import mastermind.wording.Words;

/** Saves the game to a file, and copies it as text. */
public final class ExportPresenter {
    private final Session session;
    private final SaveFiles files;
    private final Notices notices;
    private final Services services;

    public ExportPresenter(Session session, SaveFiles files, Notices notices, Services services) {
        this.session = session;
        this.files = files;
        this.notices = notices;
        this.services = services;
    }

    /** Where Save goes. Empty if it must ask. */
    public Optional<Path> file() {
        return files.of(session.state.get());
    }

    public void saveTo(String name) {
        SessionState saving = session.state.get();
        services.disk().execute(() -> services.foreground().execute(write(name, saving)));
    }

    public void copyTyped() {
        copy(Format.TYPED);
    }

    public void copyContest() {
        copy(Format.CONTEST);
    }

    /** As its rows, which never hold the answer. */
    public void copyPuzzle() {
        services.clipboard()
                .accept((session.game().maker().lies() > 0 ? Words.text("puzzle.wrongRowComment") + "\n" : "")
                        + GameWriter.copy(session.game(), Format.TYPED));
        notices.remark(Words.text("notice.puzzleCopied"));
    }

    public void copySeed() {
        session.game().maker().replaySeed().ifPresent(seed -> {
            services.clipboard().accept(String.valueOf(seed));
            notices.remark(Words.text("notice.seedCopied"));
        });
    }

    /** Runs on the disk's thread, and returns the step to take on the presenter's. */
    private Runnable write(String name, SessionState saving) {
        try {
            Path file = Path.of(name);
            SafeWriter.write(file, SaveWriter.write(saving.saved()));
            return () -> {
                files.holds(file, saving);
                files.used(file);
                notices.succeeded(Notices.Topic.SAVING);
                notices.remark(Words.text("notice.saved", name));
            };
        } catch (IOException failure) {
            return () -> notSaved(name, InputWords.reason(failure));
        } catch (InvalidPathException invalid) {
            return () -> notSaved(name, InputWords.reason(invalid));
        }
    }

    private void notSaved(String name, String reason) {
        notices.remark("");
        notices.problem(Notices.Topic.SAVING, Words.text("notice.notSaved", name, reason));
    }

    private void copy(Format format) {
        services.clipboard().accept(GameWriter.copy(session.game(), format));
        List<String> losses = GameWriter.losses(session.state.get().saved(), format).stream()
                .map(loss -> Words.of("loss", loss))
                .toList();
        notices.remark(
                losses.isEmpty()
                        ? Words.text("notice.copied")
                        : Words.text("notice.copiedWithout", Words.alternatives(losses)));
    }
}
