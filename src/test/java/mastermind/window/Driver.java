package mastermind.window;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import mastermind.game.Daily;
import mastermind.game.Game;
import mastermind.game.GameKey;
import mastermind.game.Lesson;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.game.Notes;
import mastermind.game.Opponent;
import mastermind.game.Origin;
import mastermind.game.Strength;
import mastermind.rules.RowIndex;
import mastermind.session.work.Services;
import mastermind.store.Store;
import mastermind.testing.ManualBackground;
import mastermind.testing.ManualClock;
import mastermind.window.board.RowsPresenter;
import mastermind.window.frame.Presenters;
import mastermind.window.parts.Notices;
import mastermind.window.parts.Part;
import mastermind.window.setup.Preset;
import mastermind.wording.Words;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/**
 * This is the one driver of the window's tests. It sees what a player sees, which is the screen, the board and the
 * notes, and acts as a player does. It has no JavaFX, its data folder is in memory, and time is in the test's hands.
 */
abstract class Driver extends ScreenReader {
    static final String SMALL = "pegs: 3 / colours: 4";

    final ManualClock clock = new ManualClock();
    Path home = Jimfs.newFileSystem(Configuration.unix()).getPath("/home");
    ManualBackground background;
    Store store;
    String clipboard = "";

    /** Starts on a small board, since the classic opening is a long search. */
    @BeforeEach
    void start() {
        open();
        for (Mode mode : List.of(Mode.MAKE, Mode.BREAK, Mode.ASSIST)) {
            goTo(mode);
            Buttons.startCustom(app, SMALL);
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
                new Services(background, Runnable::run, Runnable::run, text -> clipboard = text, clock, home),
                notices,
                new Random(1),
                settings -> {});
    }

    void restart() throws IOException {
        close();
        open();
    }

    /** Lets all the background work finish, also what is started by looking at the screen. */
    void settle() {
        do {
            background.finishAll();
            screen();
        } while (!background.isIdle());
    }

    /** Presses buttons or menu items, and does not wait for the background. */
    void click(String... names) {
        Buttons.press(app, names);
    }

    void press(String... names) {
        for (String name : names) {
            click(name);
            settle();
        }
    }

    /** Presses a button that an earlier screen had. */
    void pressStale(Part.Button button) {
        app.press(button);
    }

    void pressMain() {
        pressStale(buttons()
                .filter(button -> button.style().equals(Part.Button.MAIN))
                .findFirst()
                .orElseThrow());
        settle();
    }

    /** Presses a button that asks first, and then says yes. */
    void confirm(String label) {
        press(label, label);
    }

    void fill(String field, String text) {
        Buttons.fill(app, field, text);
    }

    void goTo(Mode mode) {
        click(Words.of("mode", mode));
    }

    void choose(Preset preset) {
        click(Words.of("preset.choice", preset));
    }

    void choose(Opponent opponent) {
        click(Words.of("opponent.choice", (Enum<?>) opponent));
    }

    void fillCustom(String headers) {
        Buttons.fillCustom(app, headers);
    }

    void custom(String headers) {
        Buttons.startCustom(app, headers);
    }

    void custom(Maker maker, String headers) {
        goTo(Mode.BREAK);
        choose(maker);
        custom(headers);
        settle();
    }

    String startBreak(Maker maker) {
        goTo(Mode.BREAK);
        choose(maker);
        press("New game");
        return secret();
    }

    void startMake(Strength strength) {
        goTo(Mode.MAKE);
        choose(strength);
        settle();
    }

    /** Opens a daily of today or of an earlier day of this month, from the Today page. */
    void startDaily(Daily daily) {
        click("Today", "day-" + daily.day().getDayOfMonth(), "play-" + Words.id(daily.kind()));
    }

    void startLesson(Lesson lesson) {
        press("Today", Words.of("technique", lesson));
    }

    void type(String keys) {
        keys.chars().forEach(key -> draft().type(Character.toString(key)));
    }

    void enter() {
        app.board.entry().submit();
    }

    void shiftEnter() {
        app.board.entry().enterAnyway();
    }

    void submit(String keys) {
        draft().clear();
        type(keys);
        enter();
    }

    void play(String... rows) {
        for (String row : rows) {
            submit(row);
            settle();
        }
    }

    /** Plays a guess that has been played before, and overrides the warning that this must raise. */
    void repeat(String guess) {
        submit(guess);
        assertThat(warning()).contains("already played");
        press("Enter it anyway");
    }

    void paste(String text) {
        app.imports.paste(text);
        settle();
    }

    /** Pastes a text whose lines are divided by slashes, and imports it if it can be. */
    void load(String text) {
        paste(text.replace(" / ", "\n"));
        if (offers("Import")) {
            press("Import");
        }
    }

    void openFile(Object file) {
        app.imports.open(file.toString());
        settle();
    }

    void saveAs(Object file) {
        app.exports.saveTo(file.toString());
    }

    void act(RowsPresenter.Action action, int row) {
        app.board.rows().perform(action, new RowIndex(row));
    }

    /** Clicks a cell of the notes so many times. The colour counts from 1. */
    void note(int slot, int colour, int clicks) {
        IntStream.range(0, clicks).forEach(click -> notes().cycle(new Notes.Cell(slot, colour - 1)));
    }

    /** Chooses an item of the menu that a right click on a cell of the notes opens. */
    void onNote(int slot, int colour, String label) {
        notes().actionsAt(new Notes.Cell(slot, colour - 1)).stream()
                .filter(item -> item.label().equals(label))
                .map(Part.Button.class::cast)
                .findAny()
                .orElseThrow()
                .action()
                .run();
        settle();
    }

    // The methods below read the stored secret, which only a test may do.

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

    /** Asks for the best guess against the computer, even if that is the secret. */
    String bestGuess() {
        press("Show the best guess");
        if (offers("Show the secret")) {
            press("Show the secret");
        }
        return advised();
    }

    /** Opens the list of codes, and returns them. */
    List<String> listed() {
        if (!cards().contains("codes")) {
            press("codes");
        }
        return codesIn(card("codes").parts());
    }
}
