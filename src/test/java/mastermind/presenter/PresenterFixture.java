package mastermind.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import mastermind.game.Daily;
import mastermind.game.Game;
import mastermind.game.GameKey;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.game.Origin;
import mastermind.game.Strength;
import mastermind.notation.text.KeysText;
import mastermind.presenter.board.EntryState;
import mastermind.presenter.board.RowState;
import mastermind.presenter.panel.Advice;
import mastermind.presenter.panel.HintState;
import mastermind.presenter.panel.SolverPresenter;
import mastermind.presenter.panel.VerdictState;
import mastermind.presenter.state.Face;
import mastermind.presenter.state.Notices;
import mastermind.presenter.state.PegMark;
import mastermind.presenter.state.Tone;
import mastermind.rules.FeedbackKind;
import mastermind.session.work.Services;
import mastermind.store.Store;
import mastermind.testing.CustomGames;
import mastermind.testing.ManualBackground;
import mastermind.testing.ManualClock;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** The presenters of a window, with no JavaFX and with time in the test's hands. */
abstract class PresenterFixture {
    @TempDir
    Path home;

    ManualBackground background;
    Presenters app;
    Store store;
    String clipboard = "";
    final ManualClock clock = new ManualClock();

    /** Starts on a small board, since the classic opening is a long search. */
    @BeforeEach
    void start() {
        open();
        for (Mode mode : List.of(Mode.MAKE, Mode.BREAK, Mode.ASSIST)) {
            app.setup.chooseMode(mode);
            app.setup.startCustom(CustomGames.of("3", "4", true, FeedbackKind.WHOLE, Optional.empty(), "", ""));
        }
    }

    @AfterEach
    void close() throws IOException {
        store.close();
    }

    void open() {
        background = new ManualBackground();
        Notices notices = new Notices(failure -> {
            throw new AssertionError(failure);
        });
        store = new Store(home, notices);
        app = new Presenters(
                store,
                new Services(background, Runnable::run, Runnable::run, text -> clipboard = text, clock),
                notices,
                new Random(1),
                settings -> {});
    }

    void type(String keys) {
        keys.chars().forEach(key -> app.draft.type(Character.toString(key)));
    }

    void submit(String keys) {
        app.draft.clear();
        type(keys);
        app.entry.submit();
    }

    void play(String... rows) {
        for (String row : rows) {
            submit(row);
            background.finishAll();
        }
    }

    /** Plays a guess that has been played before, and overrides the warning that this must raise. */
    void repeat(String guess) {
        submit(guess);
        assertThat(warning()).contains("already played");
        app.entry.enterAnyway();
        background.finishAll();
    }

    String warning() {
        return entry().warning().map(warning -> warning.reason().spoken()).orElse("");
    }

    void load(String text) {
        app.imports.paste(text.replace(" / ", "\n"));
        background.finishAll();
        app.imports.accept();
        background.finishAll();
    }

    void perform(VerdictState.Command command) {
        assertThat(app.verdict.state.get().commands()).contains(command);
        app.verdict.perform(command);
        app.verdict.confirm();
        background.finishAll();
    }

    String title() {
        return app.verdict.state.get().title();
    }

    RowState row(int row) {
        return app.rows.state.get().rows().get(row);
    }

    /** Each played row as "123 1 0". */
    List<String> rows() {
        return app.rows.state.get().rows().stream()
                .map(row -> labels(row.pegs())
                        + row.feedback()
                                .map(feedback -> " " + KeysText.write(feedback))
                                .orElse(""))
                .toList();
    }

    static String labels(List<Face> pegs) {
        return pegs.stream()
                .map(face -> face.label().isEmpty() ? "_" : face.label())
                .collect(Collectors.joining());
    }

    EntryState entry() {
        return app.entry.state.get();
    }

    SolverPresenter.Guesses solver() {
        return app.solver.guesses.get().orElseThrow();
    }

    String smallest() {
        return labels(app.rows.state.get().palette().of(solver().smallest().orElseThrow()));
    }

    Advice advice() {
        return solver().advice().orElseThrow();
    }

    String detail() {
        return app.verdict.state.get().detail().spoken();
    }

    /** The sentence that counts the codes. */
    String count() {
        return app.solver.codes.get().note();
    }

    HintState hint() {
        return app.hints.state.get().orElseThrow();
    }

    List<String> proof() {
        perform(VerdictState.Command.SHOW_PROOF);
        return app.explanation.state.get().orElseThrow().lines().stream()
                .map(line -> line.text().spoken())
                .toList();
    }

    String startBreak(Maker maker) {
        app.setup.chooseMode(Mode.BREAK);
        app.setup.chooseOpponent(maker);
        app.setup.newGame();
        background.finishAll();
        return secret();
    }

    String secret() {
        return secret(Mode.BREAK);
    }

    String secret(Mode kind) {
        return secret(GameKey.of(kind));
    }

    String secret(Origin origin) {
        return secret(origin.ownKey().orElseThrow());
    }

    private String secret(GameKey key) {
        Game game = store.game(key).orElseThrow().game();
        return game.maker()
                .secret()
                .map(code -> game.pegSet().of(code).replace(" ", ""))
                .orElse("");
    }

    static String miss(String secret) {
        return secret.equals("111") ? "222" : "111";
    }

    Tone tone() {
        return app.verdict.state.get().tone();
    }

    String advised() {
        return labels(advice().offer().pegs());
    }

    /** Returns the numbers of the rows that are lit on the board. */
    List<Integer> litRows() {
        return app.spotlight.get().rows().stream()
                .map(row -> row.value() + 1)
                .sorted()
                .toList();
    }

    void takeTheLeadingRepair() {
        app.repairs.apply(app.repairs.state.get().lead().orElseThrow());
        background.finishAll();
    }

    void startSeeded(int seed) {
        app.setup.chooseMode(Mode.BREAK);
        app.setup.startCustom(
                CustomGames.of("4", "5", true, FeedbackKind.WHOLE, Optional.of(Maker.HONEST), "", "" + seed));
        background.finishAll();
    }

    void startMake(Strength strength) {
        app.setup.chooseMode(Mode.MAKE);
        app.setup.startCustom(CustomGames.of("4", "5", true, FeedbackKind.WHOLE, Optional.empty(), "", ""));
        app.setup.chooseOpponent(strength);
        background.finishAll();
    }

    void startDaily(Daily daily) {
        app.daily.play(daily);
        background.finishAll();
    }

    String bestGuess() {
        if (app.solver.guesses.get().isEmpty()) {
            perform(VerdictState.Command.SHOW_SOLVER);
        }
        return advised();
    }

    String accuracy() {
        return app.review.state.get().orElseThrow().title().replaceAll("\\D+(\\d+).*", "$1");
    }

    /** Goes on to the next step of the hints and notes it. Returns false if there is none. */
    boolean nextStep() {
        if (app.hints.state.get().isEmpty()) {
            perform(VerdictState.Command.HINT);
            app.hints.perform(HintState.Action.SHOW);
        } else {
            app.hints.perform(HintState.Action.NEXT);
        }
        background.finishAll();
        boolean found = hint().actions().contains(HintState.Action.NEXT);
        app.hints.perform(HintState.Action.NOTE);
        return found;
    }

    /** Returns each note as its slot, "=" for sure or "x" for crossed out, and its colour. Slot 0 is the whole code. */
    List<String> noted() {
        return app.notes.state.get().marks().entrySet().stream()
                .map(note -> (note.getKey().slot() + 1)
                        + (note.getValue() == PegMark.SURE ? "=" : "x")
                        + (note.getKey().colour() + 1))
                .sorted()
                .toList();
    }
}
