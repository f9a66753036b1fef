package mastermind.window;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
import mastermind.notation.text.KeysText;
import mastermind.rules.Feedback;
import mastermind.rules.RowIndex;
import mastermind.session.work.Services;
import mastermind.store.Store;
import mastermind.testing.ManualBackground;
import mastermind.testing.ManualClock;
import mastermind.window.board.DraftPresenter;
import mastermind.window.board.EntryState;
import mastermind.window.board.NotesPresenter;
import mastermind.window.board.RowState;
import mastermind.window.board.RowsPresenter;
import mastermind.window.frame.Presenters;
import mastermind.window.frame.Screen;
import mastermind.window.parts.Card;
import mastermind.window.parts.Face;
import mastermind.window.parts.Notices;
import mastermind.window.parts.Part;
import mastermind.window.parts.PegMark;
import mastermind.window.parts.Tone;
import mastermind.window.setup.Preset;
import mastermind.wording.Words;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/**
 * This is the one driver of the window's tests. It sees what a player sees, which is the screen, the board and the notes,
 * and acts as a player does. It has no JavaFX, its data folder is in memory, and time is in the test's hands.
 */
abstract class Driver {
    static final String SMALL = "pegs: 3 / colours: 4";

    final ManualClock clock = new ManualClock();
    Path home = Jimfs.newFileSystem(Configuration.unix()).getPath("/home");
    ManualBackground background;
    Store store;
    String clipboard = "";

    private Presenters app;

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

    // The methods below act.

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

    DraftPresenter draft() {
        return app.board.draft();
    }

    NotesPresenter notes() {
        return app.board.notes();
    }

    RowsPresenter board() {
        return app.board.rows();
    }

    // The methods below look.

    Screen screen() {
        return app.screen();
    }

    Stream<Part.Button> buttons() {
        return screen().parts().filter(Part.Button.class::isInstance).map(Part.Button.class::cast);
    }

    Part.Button button(String name) {
        return Buttons.find(app, name);
    }

    boolean offers(String label) {
        return Buttons.labels(app).contains(label);
    }

    boolean isTicked(String label) {
        return button(label).state() == Part.Button.State.TICKED;
    }

    List<String> cards() {
        return screen().cards().stream().map(Card::id).toList();
    }

    /** Returns the card with this id, or the page if one is open. */
    Card card(String id) {
        return screen().page()
                .or(() -> screen().cards().stream()
                        .filter(card -> card.id().equals(id))
                        .findAny())
                .orElseThrow(() -> new AssertionError("No card " + id + " among " + cards()));
    }

    /** Returns the text of a card under its title, as one line. */
    String said(String id) {
        return card(id).spoken()
                .lines()
                .skip(1)
                .collect(Collectors.joining(" "))
                .strip();
    }

    String titleOf(String id) {
        return card(id).spoken().lines().findFirst().orElseThrow();
    }

    String page() {
        return screen().page().orElseThrow().spoken().replace('\n', ' ');
    }

    String title() {
        return titleOf("headline");
    }

    String detail() {
        return said("headline");
    }

    Tone tone() {
        return card("headline").tone();
    }

    String menuTitle(String id) {
        return screen().parts()
                .filter(part -> part.key().equals(id))
                .map(part -> ((Part.Menu) part).title())
                .findAny()
                .orElseThrow();
    }

    String warning() {
        return screen().warning().map(Card::spoken).orElse("");
    }

    String remark() {
        return screen().status().spoken();
    }

    List<String> problems() {
        return screen().problems().stream()
                .flatMap(card -> card.spoken().lines())
                .toList();
    }

    EntryState entry() {
        return app.board.entry().state();
    }

    String typed() {
        return labels(entry().pegs());
    }

    Feedback typedScore() {
        return entry().entry().draft().keys().feedback();
    }

    RowState row(int row) {
        return board().state().rows().get(row);
    }

    String tag(int row) {
        return row(row).tag().map(RowState.Tag::text).orElse("");
    }

    /** Returns each played row as "123 1 0". */
    List<String> rows() {
        return board().state().rows().stream()
                .map(row -> labels(row.pegs())
                        + row.feedback()
                                .map(feedback -> " " + KeysText.write(feedback))
                                .orElse(""))
                .toList();
    }

    String shield() {
        return labels(board().state().secret());
    }

    /** Returns the numbers of the rows that are lit on the board. */
    List<Integer> litRows() {
        return screen().spotlight().rows().stream()
                .map(row -> row.value() + 1)
                .sorted()
                .toList();
    }

    /** Returns the labels of the pegs that some texts hold, with a code for each text that has pegs. */
    List<String> codesIn(Stream<? extends Part> parts) {
        return parts.map(part -> labels(board().state().palette().sentence(part.label()).parts().stream()
                        .flatMap(piece -> piece.peg().stream())
                        .toList()))
                .filter(code -> !code.isEmpty())
                .toList();
    }

    /** Returns the guess on the card of advice, or nothing while it is sought. */
    String advised() {
        return String.join(
                "",
                codesIn(card("advice")
                        .parts()
                        .filter(part ->
                                part instanceof Part.Text text && text.style().equals("large"))));
    }

    /** Asks for the best guess against the computer, even if that is the secret. */
    String bestGuess() {
        press("Show the best guess");
        if (offers("Show the secret")) {
            press("Show the secret");
        }
        return advised();
    }

    String smallest() {
        return codesIn(card("headline").body().stream()).get(0);
    }

    /** Opens the list of codes, and returns them. */
    List<String> listed() {
        if (!cards().contains("codes")) {
            press("codes");
        }
        return codesIn(card("codes").parts());
    }

    /** Returns the cells of the notes that have the mark, each as its slot and its colour. Slot 0 is the whole code, and -1 a second copy. */
    List<String> marked(PegMark mark) {
        return notes().columns().stream()
                .flatMap(slot -> board().state().palette().all().stream()
                        .filter(face -> notes().marksAt(new Notes.Cell(slot, face.colour()))
                                .contains(mark))
                        .map(face -> (slot + 1) + ":" + (face.colour() + 1)))
                .sorted()
                .toList();
    }

    /** Returns the colours that are dimmed in the tray, from 1. */
    List<Integer> dimmed() {
        return marked(PegMark.DIMMED).stream()
                .filter(cell -> cell.startsWith("0:"))
                .map(cell -> Integer.valueOf(cell.substring(2)))
                .toList();
    }

    static String labels(List<Face> pegs) {
        return pegs.stream()
                .map(face -> face.label().isEmpty() ? "_" : face.label())
                .collect(Collectors.joining());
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
}
