package mastermind.presenter.files;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import mastermind.notation.GameWriter;
import mastermind.notation.text.Format;
import mastermind.presenter.state.Notices;
import mastermind.session.SaveFiles;
import mastermind.session.Session;
import mastermind.session.SessionState;
import mastermind.session.work.Services;
import mastermind.store.AtomicFile;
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

    public void saveTo(Path file) {
        SessionState saving = session.state.get();
        services.disk().execute(() -> {
            try {
                AtomicFile.write(file, GameWriter.save(saving.saved()));
                services.foreground().execute(() -> {
                    files.holds(file, saving);
                    files.used(file);
                    notices.remark.set(Words.text("notice.saved", file));
                });
            } catch (IOException failure) {
                services.foreground()
                        .execute(
                                () -> notices.problem(Words.text("notice.notSaved", file, InputWords.reason(failure))));
            }
        });
    }

    public void copyTyped() {
        copy(Format.TYPED);
    }

    public void copyContest() {
        copy(Format.CONTEST);
    }

    public void copySeed() {
        session.game().mode().asBreak().ifPresent(terms -> {
            services.clipboard().accept(String.valueOf(terms.seed()));
            notices.remark.set(Words.text("notice.seedCopied"));
        });
    }

    private void copy(Format format) {
        services.clipboard().accept(GameWriter.copy(session.game(), format));
        List<String> losses = GameWriter.losses(session.state.get().saved(), format).stream()
                .map(loss -> Words.of("loss", loss))
                .toList();
        notices.remark.set(
                losses.isEmpty()
                        ? Words.text("notice.copied")
                        : Words.text("notice.copiedWithout", Words.alternatives(losses)));
    }
}
