package mastermind.presenter.menu;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import mastermind.game.Game;
import mastermind.notation.BadInput;
import mastermind.notation.GameWriter;
import mastermind.notation.Note;
import mastermind.notation.Spelling;
import mastermind.notation.Stated;
import mastermind.presenter.board.RowState;
import mastermind.presenter.state.Choice;
import mastermind.presenter.state.Faces;
import mastermind.presenter.state.Notices;
import mastermind.presenter.state.Watched;
import mastermind.presenter.table.Table;
import mastermind.presenter.work.LatestJob;
import mastermind.rules.Clues;
import mastermind.wording.InputWords;
import mastermind.wording.Names;
import mastermind.wording.Words;

/** Opens files, pasted text and examples. The game changes only once a text has been read whole and accepted. */
public final class ImportPresenter {
    private enum Example {
        KNUTH,
        ONE_SLIP,
        SWAPPED_KEYS,
        BULLS_AND_COWS,
        CONTEST
    }

    /** A reading, or the reason why there is none. */
    private record Outcome(Optional<Source.Read> read, String error) {}

    private record Pending(Source source, Source.Read read, boolean assumed) {}

    /** Present while a text waits to be accepted. */
    public final Watched<Optional<ImportState>> state = new Watched<>(Optional.empty());

    private final Table table;
    private final SaveFiles files;
    private final Notices notices;
    private final LatestJob job;
    private Optional<Pending> pending = Optional.empty();

    public ImportPresenter(Table table, SaveFiles files, Notices notices, LatestJob job) {
        this.table = table;
        this.files = files;
        this.notices = notices;
        this.job = job;
    }

    public void open(Path file) {
        begin(Source.of(file), false);
    }

    public void paste(String text) {
        begin(Source.of(Words.text("import.pasted"), text), false);
    }

    public List<Choice> examples() {
        return Arrays.stream(Example.values())
                .map(example -> new Choice(Spelling.of(example), Words.of("example", example), false))
                .toList();
    }

    public void openExample(String id) {
        begin(
                new Source(
                        id,
                        () -> Objects.requireNonNull(
                                getClass().getResourceAsStream("/mastermind/assets/examples/" + id + ".txt")),
                        Optional.empty()),
                true);
    }

    /** Reads the waiting text again under other assumptions. */
    public void revise(String colours, boolean repeats, int position) {
        pending.ifPresent(old -> {
            Stated stated = new Stated(
                    Optional.empty(),
                    OptionalInt.empty(),
                    Optional.of(colours).filter(given -> old.assumed()),
                    !repeats);
            read(
                    old.source(),
                    stated,
                    position,
                    outcome -> outcome.read()
                            .ifPresentOrElse(
                                    read -> preview(new Pending(old.source(), read, old.assumed())),
                                    () -> state.set(state.get()
                                            .map(shown -> shown.withError(Words.capitalised(outcome.error()))))));
        });
    }

    public void accept() {
        pending.ifPresent(accepted -> start(accepted.source(), accepted.read()));
    }

    public void dismiss() {
        job.cancel();
        pending = Optional.empty();
        state.set(Optional.empty());
    }

    private void begin(Source source, boolean trusted) {
        dismiss();
        read(
                source,
                Stated.NOTHING,
                1,
                outcome -> outcome.read()
                        .ifPresentOrElse(
                                read -> {
                                    if (trusted || read.isSave()) {
                                        start(source, read);
                                    } else {
                                        preview(new Pending(
                                                source,
                                                read,
                                                read.notes().stream()
                                                        .anyMatch(note -> note.kind() == Note.Kind.COLOURS_ASSUMED)));
                                    }
                                },
                                () -> notices.problem(Words.text("import.failed", source.name(), outcome.error()))));
    }

    private void read(Source source, Stated stated, int position, Consumer<Outcome> onOutcome) {
        job.<Outcome>replace(
                (cancelled, partial) -> {
                    try {
                        return new Outcome(Optional.of(source.read(stated, position, cancelled)), "");
                    } catch (BadInput bad) {
                        return new Outcome(Optional.empty(), InputWords.error(bad));
                    } catch (IOException failure) {
                        return new Outcome(Optional.empty(), InputWords.reason(failure));
                    }
                },
                onOutcome);
    }

    private void start(Source source, Source.Read read) {
        dismiss();
        table.start(read.chosen());
        source.file().ifPresent(files::used);
        source.file().filter(file -> read.isSave()).ifPresent(file -> files.holds(file, table.state.get()));
        notices.remark.set(Words.text("notice.opened"));
    }

    private void preview(Pending next) {
        pending = Optional.of(next);
        Source.Read read = next.read();
        Game game = read.chosen().game();
        Faces faces = Faces.of(game);
        Clues clues = game.clues();
        List<RowState> rows = IntStream.range(0, clues.size())
                .mapToObj(row -> RowState.plain(
                        row,
                        faces.of(clues.row(row).guess()),
                        Optional.of(clues.row(row).feedback()),
                        Set.of()))
                .toList();
        List<String> notes = read.notes().stream()
                .map(note -> Words.capitalised(InputWords.note(note)) + ".")
                .toList();
        state.set(Optional.of(new ImportState(
                Words.text("import.summary", Names.board(game.board()), rows.size()),
                rows,
                notes,
                GameWriter.colours(game.symbols()),
                next.assumed(),
                game.board().repeats(),
                read.position(),
                read.positions(),
                "")));
    }
}
