package mastermind.presenter.menu;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import mastermind.notation.Format;
import mastermind.notation.GameWriter;
import mastermind.presenter.state.Notices;
import mastermind.presenter.table.Table;
import mastermind.presenter.table.TableState;
import mastermind.presenter.work.Services;
import mastermind.store.AtomicFile;
import mastermind.wording.InputWords;
import mastermind.wording.Words;

/** Saves the game to a file, and copies it as text. */
public final class ExportPresenter {
    private final Table table;
    private final SaveFiles files;
    private final Notices notices;
    private final Services services;

    public ExportPresenter(Table table, SaveFiles files, Notices notices, Services services) {
        this.table = table;
        this.files = files;
        this.notices = notices;
        this.services = services;
    }

    /** Where Save goes. Empty if it must ask. */
    public Optional<Path> file() {
        return files.of(table.state.get());
    }

    public void saveTo(Path file) {
        TableState saving = table.state.get();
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
        table.game().mode().asBreak().ifPresent(terms -> {
            services.clipboard().accept(String.valueOf(terms.seed()));
            notices.remark.set(Words.text("notice.seedCopied"));
        });
    }

    private void copy(Format format) {
        services.clipboard().accept(GameWriter.copy(table.game(), format));
        List<String> losses = GameWriter.losses(table.state.get().saved(), format).stream()
                .map(loss -> Words.of("loss", loss))
                .toList();
        notices.remark.set(
                losses.isEmpty()
                        ? Words.text("notice.copied")
                        : Words.text("notice.copiedWithout", Words.alternatives(losses)));
    }
}
