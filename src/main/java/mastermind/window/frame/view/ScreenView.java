package mastermind.window.frame.view;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.value.ObservableDoubleValue;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import mastermind.window.frame.Presenters;
import mastermind.window.frame.Screen;
import mastermind.window.parts.Card;
import mastermind.window.parts.Palette;
import mastermind.window.parts.Part;
import mastermind.window.parts.view.CardView;
import mastermind.window.parts.view.Controls;
import mastermind.window.parts.view.PartsView;
import mastermind.window.parts.view.PegContext;
import mastermind.window.parts.view.ShrinkToFit;

/** This node draws a whole {@link Screen}: the lines at the top, the board or the Today page, and a page over them. */
final class ScreenView extends StackPane {
    /**
     * The Cancel button appears after this delay. Most searches end sooner, and a button that flashed for each would
     * only distract.
     */
    private static final Duration PATIENCE = Duration.millis(400);

    final MenuBar menus = new MenuBar();
    final PlayArea playArea;

    private final Presenters presenters;
    private final PartsView parts;
    private final HBox remark = Controls.styled(new HBox(), "line");
    private final HBox search = Controls.styled(new HBox(), "line");
    private final PauseTransition patience = new PauseTransition(PATIENCE);
    private final HBox tabs = Controls.styled(new HBox(), "line top-bar");
    private final VBox problems = new VBox();
    private final HBox today = Controls.styled(
            new HBox(Controls.styled(new VBox(), "cards"), Controls.styled(new VBox(), "cards")), "cards today");
    private final StackPane page = Controls.styled(new StackPane(), "overlay");

    private String inFront = "";

    ScreenView(Presenters presenters, PegContext pegs, ObservableDoubleValue em) {
        this.presenters = presenters;
        parts = new PartsView(pegs, presenters::press, presenters.shared.navigation()::changed);
        playArea = new PlayArea(presenters, pegs, parts, em, this::focusFirst);
        menus.setUseSystemMenuBar(true);
        menus.setMinWidth(USE_PREF_SIZE);
        ShrinkToFit remarkRoom = new ShrinkToFit(remark);
        HBox.setHgrow(remarkRoom, Priority.ALWAYS);
        StackPane middle = new StackPane(playArea, today, pegs.dragLayer());
        middle.setMinSize(0, 0);
        VBox.setVgrow(middle, Priority.ALWAYS);
        problems.setMinHeight(USE_PREF_SIZE);
        VBox window = new VBox(
                Controls.styled(new HBox(menus, remarkRoom, search), "status-line"),
                Controls.styled(new ShrinkToFit(tabs), "top-room"),
                problems,
                middle);
        getChildren().addAll(window, page);
        patience.setOnFinished(event -> search.setVisible(true));
        tabs.addEventHandler(ActionEvent.ACTION, event -> Platform.runLater(this::focusFirst));
        page.addEventHandler(KeyEvent.KEY_PRESSED, this::pressOnPage);
        today.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                presenters.shared.navigation().showGame();
            }
        });
    }

    void show(Screen screen) {
        Palette palette = screen.tabs().palette();
        parts.fill(tabs, screen.tabs().body(), palette);
        parts.fill(remark, screen.status().body(), palette);
        showSearch(screen.status());
        showMenus(screen.menus().body());
        CardView.fill(problems, screen.problems().stream().toList(), parts);
        today.setVisible(screen.today());
        playArea.setVisible(!screen.today());
        for (int side = 0; side < 2; side++) {
            VBox half = (VBox) today.getChildren().get(side);
            CardView.fill(half, screen.today() ? screen.cards().subList(2 * side, 2 * side + 2) : List.of(), parts);
            half.getChildren().stream().limit(1).forEach(upper -> ((Region) upper).setMinHeight(USE_PREF_SIZE));
            half.getChildren().stream().skip(1).forEach(lower -> VBox.setVgrow(lower, Priority.ALWAYS));
        }
        if (!screen.today()) {
            playArea.show(screen);
        }
        CardView.fill(page, screen.page().stream().toList(), parts);
        page.getChildren().forEach(card -> ((Region) card).setMaxHeight(USE_PREF_SIZE));
        page.setVisible(screen.page().isPresent());
        String front = screen.page().map(Card::id).orElse(screen.today() ? "today" : "game");
        // A button that had the keyboard may have been replaced, and the keyboard must not fall through to what a page
        // covers.
        if (!front.equals(inFront)
                || (page.isVisible() && !page.isFocusWithin())
                || getScene().getFocusOwner() == null
                || getScene().getFocusOwner().getScene() == null) {
            inFront = front;
            focusFirst();
        }
    }

    /** Returns whether typed symbols belong to the board. */
    boolean isPlaying() {
        return inFront.equals("game");
    }

    private void showMenus(List<Part> all) {
        for (int at = 0; at < all.size(); at++) {
            if (at == menus.getMenus().size()) {
                menus.getMenus().add(new Menu());
            }
            menus.getMenus().get(at).setText(((Part.Menu) all.get(at)).title());
            parts.fill(menus.getMenus().get(at).getItems(), all.get(at).parts(), presenters::press);
        }
    }

    private void showSearch(Card status) {
        if (search.getChildren().isEmpty()) {
            search.setVisible(false);
            patience.playFromStart();
        }
        parts.fill(search, status.foot(), status.palette());
        if (status.foot().isEmpty()) {
            patience.stop();
        }
    }

    /** Gives the keyboard to the game, or else to the first field, the main button or the first card. */
    private void focusFirst() {
        Node area = page.isVisible() ? page : today;
        if (isPlaying()) {
            playArea.resumePlay();
        } else {
            area.applyCss();
            Stream.of(".text-input", "." + Part.Button.MAIN, ".card")
                    .map(area::lookup)
                    .filter(node -> node != null && !node.isDisabled())
                    .findFirst()
                    .ifPresent(Node::requestFocus);
        }
    }

    /** Enter presses a page's main button, unless another button has the focus. Escape cancels or closes the page. */
    private void pressOnPage(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER && !(event.getTarget() instanceof ButtonBase)) {
            ((CardView) page.getChildren().get(0)).pressMain();
        } else if (event.getCode() == KeyCode.ESCAPE && !(event.getTarget() instanceof ColorPicker)) {
            Stream.of("#card-cancel", "#card-close")
                    .map(page::lookup)
                    .filter(Objects::nonNull)
                    .forEach(button -> ((Button) button).fire());
        }
    }
}
