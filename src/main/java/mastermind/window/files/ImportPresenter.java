package mastermind.window.files;

import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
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
import mastermind.notation.text.Line;
import mastermind.rules.Clue;
import mastermind.session.Session;
import mastermind.session.work.LatestJob;
import mastermind.window.friend.ChallengeOpener;
import mastermind.window.parts.Notices;
import mastermind.window.parts.Shared;
import mastermind.wording.ColourWords;
import mastermind.wording.InputWords;
import mastermind.wording.Words;

/**
 * This class opens files, pasted text and examples. The game changes only once a text has been read whole and accepted.
 */
public final class ImportPresenter {

    private static final int MOST_ERRORS_IN_A_NOTICE = 3;

    /** The position counts from 1. */
    private record Pending(Source source, int position) {}

    private final Session session;

    private final Shared shared;
    private final ExportPresenter exports;
    private final Notices notices;

    private final PositionList positions;

    private final LatestJob job;
    private Optional<Pending> pending = Optional.empty();

    /** This is the reading of the waiting text. It is empty while that text is being read. */
    private Optional<ImportReading> reading = Optional.empty();

    /** This is the action that the player asked for while the text was being read. It runs once the reading is done. */
    private Runnable whenRead = () -> {};

    /** This page shows the last reading of the waiting text. */
    private Optional<ImportPage> page = Optional.empty();

    public ImportPresenter(Shared shared, ExportPresenter exports, PositionList positions) {
        this.shared = shared;
        this.exports = exports;
        this.positions = positions;
        session = shared.session();
        notices = shared.notices();
        job = shared.newJob();
    }

    /** Opens a file. If no such file exists and the name holds a challenge, it opens the challenge. */
    public void open(String file) {
        begin(new File(file).exists() || !Challenge.isIn(file) ? Source.of(file) : pasted(file), false);
    }

    /** Opens pasted text up to its first NUL. Windows may leave one, with more after it, in the clipboard's text. */
    public void paste(String text) {
        begin(pasted(ColourWords.inEnglish(text.split("\0", 2)[0])), false);
    }

    public void openExample(Example example) {
        begin(example.source(), true);
    }

    /** Returns the waiting text as it was last revised, if it is short enough to be edited. */
    Optional<String> text() {
        return pending.flatMap(waiting -> waiting.source().editable());
    }

    void choosePosition(int position) {
        pending.ifPresent(old -> read(new Pending(old.source(), position), List.of(), this::preview));
    }

    /** Takes one of the readings on offer. A click that comes after the text has changed again does nothing. */
    void choose(int offered) {
        reading.flatMap(read -> read.outcomes().stream().skip(offered).findFirst())
                .ifPresent(outcome -> rewrite(outcome.reading().edit()::appliedTo));
    }

    /** Deletes the first line that has this text. The line's number may have changed since it was shown. */
    void leaveOut(String written) {
        rewrite(text -> Line.allOf(text).stream()
                .filter(line -> line.written().strip().equals(written))
                .findFirst()
                .map(line -> new TextEdit(Map.of(), Set.of(line.number())).appliedTo(text))
                .orElse(text));
    }

    /**
     * Sets a header of the waiting text. A contest position has no headers, so it is first rewritten as a typed game.
     */
    void state(String header, String value) {
        Optional<String> typed = reading.flatMap(ImportReading::read)
                .filter(read -> read.kind() == GameReader.Kind.CONTEST)
                .map(read -> GameWriter.copy(read.chosen().game(), Format.TYPED));
        rewrite(text -> Answers.state(typed.orElse(text), header, value));
    }

    /**
     * Changes the waiting text, and reads it again. Every answer is written into the text, so a text that is saved
     * raises no question a second time.
     */
    void rewrite(UnaryOperator<String> change) {
        pending.ifPresent(old -> old.source()
                .editable()
                .ifPresent(text ->
                        read(new Pending(old.source().withText(change.apply(text)), 1), List.of(), this::preview)));
    }

    /** Replaces the game with the text as it was last revised, even if that reading is still under way. */
    void accept() {
        whenRead = this::accept;
        reading.flatMap(ImportReading::settled).ifPresent(this::start);
    }

    /** Adds the rows to the game in play, as one step. */
    void append() {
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

    /** Starts the rows as a puzzle. The same rows always get the same id, and so count only once in the statistics. */
    void playAsPuzzle() {
        whenRead = this::playAsPuzzle;
        reading.ifPresent(read -> read.puzzle().ifPresent(puzzle -> {
            finish();
            Game rows = Game.copiedFrom(
                    puzzle.position(), read.read().orElseThrow().chosen().game().pegSet());
            // Stored records identify whole rows by the hash of their contest text. That format leaves out a row whose
            // score is partial, so a puzzle with such a row is hashed as typed text.
            long id = GameWriter.copy(
                            rows.withPegSet(Alphabets.fromOne(rows.rules().colours())),
                            puzzle.position().isWhole() ? Format.CONTEST : Format.TYPED)
                    .hashCode();
            shared.starter()
                    .start(
                            new SavedGame(puzzle.game(PuzzleSetter.Series.LEVEL, rows.pegSet(), Origin.counted(id))),
                            "");
        }));
    }

    void dismiss() {
        job.cancel();
        pending = Optional.empty();
        reading = Optional.empty();
        page.ifPresent(shown -> shared.navigation().close());
        page = Optional.empty();
    }

    /** Closes the preview, and remembers the wordings of its text for the next paste, unless they leave no code. */
    private void finish() {
        List<String> answers = reading.filter(read -> !read.contradicts()).flatMap(ImportReading::read).stream()
                .flatMap(read -> read.made().read().questions().stream())
                .flatMap(question -> question.answer().map(score -> Answers.header(question.words(), score)).stream())
                .toList();
        shared.preferences().change(settings -> settings.withAnswers(answers));
        dismiss();
    }

    private static Source pasted(String text) {
        return Source.of(Words.text("import.pasted"), text);
    }

    /**
     * Starts to read a text. A save, a challenge, an example or a list of contest positions leaves nothing to assume,
     * so it needs no preview.
     */
    private void begin(Source source, boolean atOnce) {
        dismiss();
        read(new Pending(source, 1), shared.settings().answers(), read -> {
            boolean canBeMended = read.source()
                    .editable()
                    .filter(text -> !Challenge.isIn(text))
                    .isPresent();
            if (!read.open().isEmpty() && !canBeMended) {
                failed(
                        source,
                        Words.sentences(InputWords.errors(BadInput.of(read.open())).stream()
                                .limit(MOST_ERRORS_IN_A_NOTICE)));
            } else {
                read.settled()
                        .filter(game -> atOnce
                                || game.isComplete()
                                || (game.kind() == GameReader.Kind.CONTEST
                                        && game.positions() > 1
                                        && !session.game().isPuzzle()))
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
        ImportPage shown = page.orElseGet(() -> new ImportPage(shared, this, read));
        page = Optional.of(shown);
        shown.show(read);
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
            new ChallengeOpener(shared)
                    .accept(read.chosen().game(), source.text().orElse(""));
        } else {
            shared.starter().start(read.chosen(), Words.text("notice.opened"));
            positions.open(source, read);
        }
        source.file()
                .ifPresent(file -> exports.used(
                        Path.of(file),
                        Optional.of(session.state.get()).filter(opened -> read.kind() == GameReader.Kind.SAVE)));
        notices.succeeded(Notices.Topic.OPENING);
    }
}
