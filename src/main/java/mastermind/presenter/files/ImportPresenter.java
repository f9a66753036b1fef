package mastermind.presenter.files;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Note;
import mastermind.notation.text.ReadOptions;
import mastermind.presenter.state.Choice;
import mastermind.presenter.state.Notices;
import mastermind.session.SaveFiles;
import mastermind.session.Session;
import mastermind.session.work.LatestJob;
import mastermind.watch.Variable;
import mastermind.watch.Watched;
import mastermind.wording.InputWords;
import mastermind.wording.Words;

/** Opens files, pasted text and examples. The game changes only once a text has been read whole and accepted. */
public final class ImportPresenter {
    /** {@code assumed} is whether the text itself leaves the colours open, so that the player may choose them. */
    private record Pending(Source source, Source.Read read, boolean assumed) {}

    /** How it stands with reading the waiting text again. */
    private enum Rereading {
        DONE,
        UNDER_WAY,
        ACCEPTED_IN_ADVANCE
    }

    private final Variable<Optional<ImportState>> shown = new Variable<>(Optional.empty());

    /** Present while a text waits to be accepted. */
    public final Watched<Optional<ImportState>> state = shown;

    private final Session session;
    private final SaveFiles files;
    private final Notices notices;
    private final LatestJob job;
    private Optional<Pending> pending = Optional.empty();
    private Rereading rereading = Rereading.DONE;

    public ImportPresenter(Session session, SaveFiles files, Notices notices, LatestJob job) {
        this.session = session;
        this.files = files;
        this.notices = notices;
        this.job = job;
    }

    public void open(String file) {
        begin(Source.of(file), this::offer);
    }

    public void paste(String text) {
        begin(Source.of(Words.text("import.pasted"), text), this::offer);
    }

    public List<Choice<Example>> examples() {
        return Arrays.stream(Example.values())
                .map(example -> new Choice<>(example, Words.of("example", example), false))
                .toList();
    }

    public void openExample(Example example) {
        begin(example.source(), this::start);
    }

    /** Reads the waiting text again under other assumptions. */
    public void revise(String colours, boolean repeats, int position) {
        pending.ifPresent(old -> {
            Optional<String> chosen = old.assumed() ? Optional.of(colours) : Optional.empty();
            ReadOptions options =
                    new ReadOptions(Optional.empty(), OptionalInt.empty(), chosen, !repeats, Optional.empty());
            rereading = Rereading.UNDER_WAY;
            read(
                    old.source(),
                    options,
                    position,
                    read -> preview(new Pending(old.source(), read, old.assumed())),
                    this::showError);
        });
    }

    /** Takes the text as it was last revised, even if that reading is still under way. */
    public void accept() {
        if (rereading != Rereading.DONE) {
            rereading = Rereading.ACCEPTED_IN_ADVANCE;
        } else if (state.get().filter(ImportState::acceptable).isPresent()) {
            pending.ifPresent(accepted -> start(accepted.source(), accepted.read()));
        }
    }

    public void dismiss() {
        job.cancel();
        rereading = Rereading.DONE;
        pending = Optional.empty();
        shown.set(Optional.empty());
    }

    private void begin(Source source, BiConsumer<Source, Source.Read> onRead) {
        dismiss();
        read(
                source,
                ReadOptions.NOTHING,
                1,
                read -> onRead.accept(source, read),
                error -> notices.problem(Notices.Topic.OPENING, Words.text("import.failed", source.name(), error)));
    }

    /** The text is read in the background, which hands back the step to take on the presenter's thread. */
    private void read(
            Source source, ReadOptions options, int position, Consumer<Source.Read> onRead, Consumer<String> onError) {
        job.<Runnable>replace(
                (cancelled, partial) -> {
                    try {
                        Source.Read read = source.read(options, position, cancelled);
                        return () -> onRead.accept(read);
                    } catch (BadInput bad) {
                        return () -> onError.accept(InputWords.error(bad));
                    } catch (IOException failure) {
                        return () -> onError.accept(InputWords.reason(failure));
                    } catch (InvalidPathException invalid) {
                        return () -> onError.accept(InputWords.reason(invalid));
                    }
                },
                Runnable::run);
    }

    /** A save leaves nothing to assume, so it needs no preview. */
    private void offer(Source source, Source.Read read) {
        if (read.isSave()) {
            start(source, read);
        } else {
            boolean assumed = read.notes().stream().anyMatch(note -> note.kind() == Note.Kind.COLOURS_ASSUMED);
            preview(new Pending(source, read, assumed));
        }
    }

    private void start(Source source, Source.Read read) {
        dismiss();
        session.start(read.chosen());
        Optional<Path> file = source.file().map(Path::of);
        file.ifPresent(files::used);
        notices.succeeded(Notices.Topic.OPENING);
        file.filter(path -> read.isSave()).ifPresent(path -> files.holds(path, session.state.get()));
        notices.remark(Words.text("notice.opened"));
    }

    private void preview(Pending next) {
        boolean accepted = rereading == Rereading.ACCEPTED_IN_ADVANCE;
        rereading = Rereading.DONE;
        pending = Optional.of(next);
        shown.set(Optional.of(ImportState.of(next.read(), next.assumed())));
        if (accepted) {
            accept();
        }
    }

    private void showError(String error) {
        rereading = Rereading.DONE;
        shown.set(state.get().map(old -> old.withError(Words.capitalised(error))));
    }
}
