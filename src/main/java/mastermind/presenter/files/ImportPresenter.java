package mastermind.presenter.files;

import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import mastermind.game.Alphabets;
import mastermind.game.Game;
import mastermind.game.Origin;
import mastermind.game.PuzzleSetter;
import mastermind.game.SavedGame;
import mastermind.notation.GameReader;
import mastermind.notation.GameWriter;
import mastermind.notation.paste.Answers;
import mastermind.notation.paste.TextEdit;
import mastermind.notation.save.Challenge;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Format;
import mastermind.notation.text.Headers;
import mastermind.notation.text.Line;
import mastermind.notation.text.Spelling;
import mastermind.presenter.state.Choice;
import mastermind.presenter.state.GameStarter;
import mastermind.presenter.state.Notices;
import mastermind.rules.Clue;
import mastermind.rules.Feedback;
import mastermind.rules.Repeats;
import mastermind.session.Preferences;
import mastermind.session.SaveFiles;
import mastermind.session.Session;
import mastermind.session.work.LatestJob;
import mastermind.watch.Variable;
import mastermind.watch.Watched;
import mastermind.wording.InputWords;
import mastermind.wording.Words;

/** Opens files, pasted text and examples. The game changes only once a text has been read whole and accepted. */
public final class ImportPresenter {

    private static final int MOST_ERRORS_IN_A_NOTICE = 3;

    /** The position counts from 1. */
    private record Pending(Source source, int position) {}

    private final Variable<Optional<ImportState>> shown = new Variable<>(Optional.empty());

    /** Present while a text waits to be accepted. */
    public final Watched<Optional<ImportState>> state = shown;

    private final Session session;
    private final SaveFiles files;
    private final GameStarter starter;
    private final Notices notices;
    private final ChallengeOpener challenges;
    private final PositionList positions;
    private final Preferences preferences;
    private final LatestJob job;
    private Optional<Pending> pending = Optional.empty();

    /** Empty while the waiting text is being read. */
    private Optional<ImportReading> reading = Optional.empty();

    /** What the player asked for while it was. */
    private Runnable whenRead = () -> {};

    public ImportPresenter(
            Session session,
            SaveFiles files,
            GameStarter starter,
            Notices notices,
            ChallengeOpener challenges,
            PositionList positions,
            Preferences preferences,
            LatestJob job) {
        this.preferences = preferences;
        this.positions = positions;
        this.challenges = challenges;
        this.session = session;
        this.files = files;
        this.starter = starter;
        this.notices = notices;
        this.job = job;
    }

    /** A challenge may stand in the place of the file. */
    public void open(String file) {
        begin(new File(file).exists() || !Challenge.isIn(file) ? Source.of(file) : pasted(file), false);
    }

    /** Windows may leave a NUL, and anything after it, at the end of the clipboard's text. */
    public void paste(String text) {
        begin(pasted(text.split("\0", 2)[0]), false);
    }

    public List<Choice<Example>> examples() {
        return Arrays.stream(Example.values())
                .map(example -> new Choice<>(example, Words.of("example", example), false))
                .toList();
    }

    public void openExample(Example example) {
        begin(example.source(), true);
    }

    public void choosePosition(int position) {
        pending.ifPresent(old -> read(new Pending(old.source(), position), List.of(), this::preview));
    }

    public void edit(String text) {
        rewrite(old -> text);
    }

    /** Says what a wording means. */
    public void score(String words, Feedback score) {
        rewrite(text -> Answers.define(text, words, score));
    }

    /** Takes one of the readings on offer. A click that comes after the text has changed again does nothing. */
    public void choose(int offered) {
        reading.flatMap(read -> read.outcomes().stream().skip(offered).findFirst())
                .ifPresent(outcome -> rewrite(outcome.reading().edit()::appliedTo));
    }

    /** Deletes the first line that is written so. Its number may have changed since it was shown. */
    public void leaveOut(String written) {
        rewrite(text -> Line.allOf(text).stream()
                .filter(line -> line.written().strip().equals(written))
                .findFirst()
                .map(line -> new TextEdit(Map.of(), Set.of(line.number())).appliedTo(text))
                .orElse(text));
    }

    public void setColours(String colours) {
        if (!colours.isBlank()) {
            state(Headers.COLOURS, colours);
        }
    }

    public void setRepeats(boolean allowed) {
        state(Headers.REPEATS, Spelling.of(allowed ? Repeats.YES : Repeats.NO));
    }

    /** A contest position has no headers, and is first written as a typed game. */
    private void state(String header, String value) {
        Optional<String> typed = reading.flatMap(ImportReading::read)
                .filter(read -> read.kind() == GameReader.Kind.CONTEST)
                .map(read -> GameWriter.copy(read.chosen().game(), Format.TYPED));
        rewrite(text -> Answers.state(typed.orElse(text), header, value));
    }

    /** Every answer is written into the text, so a text that is saved needs no asking again. */
    private void rewrite(UnaryOperator<String> change) {
        pending.ifPresent(old -> old.source()
                .editable()
                .ifPresent(text ->
                        read(new Pending(old.source().withText(change.apply(text)), 1), List.of(), this::preview)));
    }

    /** Replaces the game with the text as it was last revised, even if that reading is still under way. */
    public void accept() {
        whenRead = this::accept;
        reading.flatMap(ImportReading::settled).ifPresent(this::start);
    }

    /** Adds the rows to the game in play, as one step. */
    public void append() {
        whenRead = this::append;
        reading.map(ImportReading::appendable).filter(rows -> !rows.isEmpty()).ifPresent(rows -> {
            finish();
            Game game = session.game();
            int left = game.position().triesLeft().orElse(rows.size());
            if (rows.size() > left) {
                notices.problem(Notices.Topic.OPENING, Words.text("notice.pastTheTries", rows.size(), left));
                return;
            }
            for (Clue row : rows) {
                game = game.with(row);
            }
            session.play(game);
            notices.remark(Words.text("notice.appended", rows.size()));
        });
    }

    /** The same rows always get the same id, and so count once. */
    public void playAsPuzzle() {
        whenRead = this::playAsPuzzle;
        reading.ifPresent(read -> read.puzzle().ifPresent(puzzle -> {
            finish();
            Game rows = Game.copiedFrom(
                    puzzle.position(), read.read().orElseThrow().chosen().game().pegSet());
            // Whole rows were released with the hash of their contest text, which leaves out any other row.
            long id = GameWriter.copy(
                            rows.withPegSet(Alphabets.fromOne(rows.rules().colours())),
                            puzzle.position().isWhole() ? Format.CONTEST : Format.TYPED)
                    .hashCode();
            starter.start(new SavedGame(puzzle.game(PuzzleSetter.Series.LEVEL, rows.pegSet(), Origin.counted(id))), "");
        }));
    }

    /** Whether a text that makes a puzzle is most likely meant as one. */
    public boolean expectsPuzzle() {
        return session.game().isPuzzle();
    }

    public void dismiss() {
        job.cancel();
        pending = Optional.empty();
        reading = Optional.empty();
        shown.set(Optional.empty());
    }

    /** Closes the preview, and remembers the wordings of its text for the next paste, unless they leave no code. */
    private void finish() {
        List<String> answers = reading.filter(read -> !read.contradicts()).flatMap(ImportReading::read).stream()
                .flatMap(read -> read.made().read().questions().stream())
                .flatMap(question -> question.answer().map(score -> Answers.header(question.words(), score)).stream())
                .toList();
        preferences.change(settings -> settings.withAnswers(answers));
        dismiss();
    }

    private static Source pasted(String text) {
        return Source.of(Words.text("import.pasted"), text);
    }

    /** A save, a challenge, an example or a list of contest positions leaves nothing to assume, so it needs no preview. */
    private void begin(Source source, boolean atOnce) {
        dismiss();
        read(new Pending(source, 1), preferences.settings().get().answers(), read -> {
            if (!read.open().isEmpty()
                    && read.source()
                            .editable()
                            .filter(text -> !Challenge.isIn(text))
                            .isEmpty()) {
                failed(
                        source,
                        String.join(
                                "; ",
                                InputWords.errors(BadInput.of(read.open())).stream()
                                        .limit(MOST_ERRORS_IN_A_NOTICE)
                                        .toList()));
            } else {
                read.settled()
                        .filter(game -> atOnce
                                || game.isComplete()
                                || (game.kind() == GameReader.Kind.CONTEST && game.positions() > 1 && !expectsPuzzle()))
                        .ifPresentOrElse(this::start, () -> preview(read));
            }
        });
    }

    /** The text is read in the background, which hands back the step to take on the presenter's thread. */
    private void read(Pending next, List<String> remembered, Consumer<ImportReading> onRead) {
        pending = Optional.of(next);
        reading = Optional.empty();
        whenRead = () -> {};
        Game inPlay = session.game();
        job.<Runnable>search(
                budget -> {
                    try {
                        ImportReading first = ImportReading.of(next.source().loaded(), next.position(), inPlay, budget);
                        Optional<Source> answered = first.withAnswersFrom(remembered);
                        ImportReading read = answered.isPresent()
                                ? ImportReading.of(answered.get(), next.position(), inPlay, budget)
                                : first;
                        return () -> {
                            pending = Optional.of(new Pending(read.source(), next.position()));
                            onRead.accept(read);
                        };
                    } catch (IOException failure) {
                        return () -> failed(next.source(), InputWords.reason(failure));
                    } catch (InvalidPathException invalid) {
                        return () -> failed(next.source(), InputWords.reason(invalid));
                    }
                },
                Runnable::run);
    }

    private void preview(ImportReading read) {
        reading = Optional.of(read);
        shown.set(Optional.of(ImportState.of(read)));
        whenRead.run();
    }

    private void failed(Source source, String error) {
        dismiss();
        notices.problem(Notices.Topic.OPENING, Words.text("import.failed", source.name(), error));
    }

    private void start(Source.Read read) {
        Source source = pending.orElseThrow().source();
        finish();
        if (read.kind() == GameReader.Kind.CHALLENGE) {
            challenges.accept(read.chosen().game(), source.text().orElse(""));
        } else {
            starter.start(read.chosen(), Words.text("notice.opened"));
            positions.open(source, read);
        }
        Optional<Path> file = source.file().map(Path::of);
        file.ifPresent(files::used);
        notices.succeeded(Notices.Topic.OPENING);
        file.filter(path -> read.kind() == GameReader.Kind.SAVE)
                .ifPresent(path -> files.holds(path, session.state.get()));
    }
}
