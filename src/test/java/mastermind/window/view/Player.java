package mastermind.window.view;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Labeled;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import javafx.stage.Window;
import mastermind.game.Game;
import mastermind.game.SavedGame;
import mastermind.launch.DesktopApplication;
import mastermind.notation.save.SaveWriter;
import mastermind.store.Store;
import mastermind.window.Buttons;
import mastermind.window.frame.Presenters;
import mastermind.window.parts.PegMark;
import mastermind.window.parts.view.Peg;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.robot.BaseRobot;
import org.testfx.util.WaitForAsyncUtils;

/** A robot at a real window, with the real background tasks and a data folder of its own. */
public class Player extends FxRobot implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 60;
    private static final int ROUNDS_TO_SETTLE = 3;

    public final Stage stage;
    public final Presenters app;

    private final DesktopApplication application;

    public Player(Path home) throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        application = new DesktopApplication(home, new Random(1));
        stage = FxToolkit.registerStage(Stage::new);
        try {
            app = onFx(() -> application.show(stage));
        } catch (RuntimeException failure) {
            closeWindows();
            throw failure;
        }
        interact(() -> {
            app.shared.preferences().change(settings -> settings.withMotion(false));
            stage.requestFocus();
        });
    }

    /** The headless platform cannot paint a window that grows, so a size is set as a remembered one. */
    public static Player inWindowOf(int width, int height, Path home) throws IOException, TimeoutException {
        try (Store store = new Store(home, problem -> {})) {
            store.change(settings -> settings.withSize(width, height, false));
        }
        return new Player(home);
    }

    public static <T> T onFx(Callable<T> work) {
        return WaitForAsyncUtils.waitForAsyncFx(PATIENCE_SECONDS * 1000L, work);
    }

    /** Waits for a state, never for a time. */
    public void await(String what, Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS, () -> onFx(condition));
        } catch (TimeoutException never) {
            throw new AssertionError("Never saw " + what + "; the verdict is: " + title(), never);
        }
        settle();
    }

    /** TestFX sleeps for 50 ms after each event, in the hope of a layout. This asks for one. */
    private static void settle() {
        for (int round = 0; round < ROUNDS_TO_SETTLE; round++) {
            onFx(() -> {
                for (Window window : List.copyOf(Window.getWindows())) {
                    window.getScene().getRoot().applyCss();
                    window.getScene().getRoot().layout();
                }
                return true;
            });
        }
        WaitForAsyncUtils.waitForFxEvents(1);
    }

    @Override
    public FxRobot interact(Runnable work) {
        onFx(Executors.callable(work));
        settle();
        return this;
    }

    public void awaitVerdict(String start) {
        await(start, () -> headline().startsWith(start));
    }

    public void awaitConsistent() {
        await("that codes fit", () -> headline().matches("(?!No ).* codes? fits?"));
    }

    public void awaitIdle() {
        await("the end of the search", () -> app.screen().status().foot().isEmpty());
    }

    public String text(String query) {
        return onFx(() -> lookup(query).queryLabeled().getText());
    }

    public String spoken(String query) {
        return onFx(() -> lookup(query).query().getAccessibleText());
    }

    /** Opens the game as a save would be. */
    public void load(Game game) {
        interact(() -> app.imports.paste(SaveWriter.write(new SavedGame(game))));
        await(
                "the game",
                () -> app.shared.session().game().rules().equals(game.rules())
                        && app.board.rows().state().rows().size() == game.rows().size());
    }

    /** The view of a row that is in sight, counted from 1. */
    public Node row(int number) {
        return onFx(() -> lookup(".row")
                .match(row -> isShown(row) && row.getAccessibleText().startsWith("Row " + number + ":"))
                .query());
    }

    public static boolean isShown(Node node) {
        return node == null || (node.isVisible() && isShown(node.getParent()));
    }

    public void click(String... queries) {
        for (String query : queries) {
            await(
                    query,
                    () -> lookup(query)
                            .match(node -> isShown(node) && !node.isDisabled())
                            .tryQuery()
                            .isPresent());
            BaseRobot mouse = robotContext().getBaseRobot();
            // The pointer goes away first, or else two clicks in one place would make a double click.
            mouse.moveMouse(new Point2D(stage.getX() + 1, stage.getY() + stage.getHeight() - 2));
            mouse.moveMouse(
                    point(lookup(query).match(Player::isShown).<Node>query()).query());
            mouse.pressMouse(MouseButton.PRIMARY);
            mouse.releaseMouse(MouseButton.PRIMARY);
            settle();
        }
    }

    /** From the menu bar, at any depth. */
    public MenuItem menuItem(String label) {
        return lookup(".menu-bar").queryAs(MenuBar.class).getMenus().stream()
                .flatMap(Player::items)
                .filter(item -> label.equals(item.getText()))
                .findFirst()
                .orElseThrow();
    }

    private static Stream<MenuItem> items(MenuItem item) {
        return item instanceof Menu menu ? menu.getItems().stream().flatMap(Player::items) : Stream.of(item);
    }

    public void fill(String field, String text) {
        click(field);
        interact(() -> lookup(field).queryTextInputControl().selectAll());
        write(text, 0);
    }

    public void enter(String keys) {
        write(keys, 0).type(KeyCode.ENTER);
    }

    public List<String> pegs(String query) {
        return pegs(onFx(() -> lookup(query).match(Player::isShown).<Node>query()));
    }

    public List<String> pegs(Node within) {
        return onFx(() -> from(within).lookup(".peg").queryAllAs(Peg.class).stream()
                .map(peg -> peg.face().label())
                .toList());
    }

    public Set<PegMark> marks(String peg) {
        return onFx(() -> lookup(peg).queryAs(Peg.class).marks());
    }

    public Bounds place(Node node) {
        return onFx(() -> node.localToScene(node.getLayoutBounds()));
    }

    @Override
    public void close() {
        try {
            interact(() -> {
                app.shared.analysis().stop();
                app.shared.computer().stop();
            });
        } finally {
            closeWindows();
        }
    }

    /** Keys and buttons that a failed test left down would reach the next test's window. */
    private void closeWindows() {
        release(new KeyCode[0]).release(new MouseButton[0]);
        interact(() -> List.copyOf(Window.getWindows()).forEach(Window::hide));
        application.stop();
    }

    /** Returns the title of the headline, as it is drawn. */
    public String title() {
        return onFx(this::headline);
    }

    /** Chooses items of the menus, which a robot cannot click on every platform. */
    public void choose(String... labels) {
        interact(() -> Buttons.press(app, labels));
    }

    private String headline() {
        return stage.getScene().lookup("#headline") instanceof Parent card
                        && card.lookup(".title") instanceof Labeled title
                ? title.getText()
                : "";
    }

    /** Returns the labels that are cut short, or that reach past the window. */
    public List<String> cutLabels() {
        return onFx(() -> {
            stage.getScene().snapshot(null);
            return lookup(Player::isCut).queryAll().stream()
                    .map(node -> ((Labeled) node.getParent()).getText())
                    .toList();
        });
    }

    private static boolean isCut(Node node) {
        return isShown(node)
                && node instanceof Text text
                && node.getParent() instanceof Labeled label
                && text.getStyleClass().contains("text")
                && (!text.getText().equals(label.getText().replace("_", ""))
                        || node.localToScene(node.getLayoutBounds()).getMaxX()
                                > node.getScene().getWidth());
    }
}
