package mastermind.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import mastermind.presenter.Presenters;
import mastermind.presenter.setup.SetupPresenter;
import mastermind.presenter.state.Choice;
import mastermind.ui.dialog.Dialogs;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.ShrinkToFit;
import mastermind.wording.Words;
import org.kordamp.ikonli.feather.Feather;

/** The mode, the game with its rules, and undo. */
final class TopBar extends HBox {
    /** In less, the rules would be too small to read. */
    private static final double LEAST_ROOM_FOR_RULES = 80;

    private final SetupPresenter setup;
    private final Runnable onChosen;

    TopBar(Presenters presenters, PegContext pegs, Dialogs dialogs, Runnable onChosen) {
        setup = presenters.setup;
        this.onChosen = onChosen;
        getStyleClass().add("top-bar");
        List<ToggleButton> modes = setup.state.get().modesAsShown().stream()
                .map(mode -> modeButton(mode, Menus.keysOf(mode.value()), setup::chooseMode))
                .toList();
        MenuButton game = new MenuButton();
        game.setId("game-menu");
        Label rules = Controls.paragraph("", "muted");
        rules.setId("rules");
        ShrinkToFit rulesRoom = new ShrinkToFit(rules);
        setHgrow(rulesRoom, Priority.ALWAYS);
        rules.visibleProperty().bind(rulesRoom.widthProperty().greaterThan(LEAST_ROOM_FOR_RULES));
        Button undo = Controls.iconic(button("undo", "", setup::undo), Feather.CORNER_UP_LEFT, Words.text("bar.undo"));
        Button redo = Controls.iconic(button("redo", "", setup::redo), Feather.CORNER_UP_RIGHT, Words.text("bar.redo"));
        getChildren().addAll(modes);
        getChildren().addAll(game, rulesRoom, undo, redo, button("new-game", Words.text("bar.new"), setup::newGame));
        MenuItem scorings = ChoiceMenus.scorings(presenters, pegs, game);
        Menu tries = ChoiceMenus.tries(setup);
        Menu pegSets = ChoiceMenus.pegSets(presenters, dialogs);
        Menu matches = ChoiceMenus.matches(presenters, dialogs);
        setup.state
                .map(state -> List.of(state.boards(), state.series(), state.opponents()))
                .watch(choices -> {
                    List<MenuItem> items = new ArrayList<>(
                            Controls.choiceItems(setup.state.get().boards(), setup::chooseBoard));
                    items.addAll(List.of(
                            Controls.menuItem(Words.text("menu.custom"), dialogs::customGame),
                            new SeparatorMenuItem()));
                    items.addAll(Controls.choiceItems(setup.state.get().series(), setup::chooseSeries));
                    items.addAll(Controls.choiceItems(setup.state.get().opponents(), setup::chooseOpponent));
                    if (!setup.state.get().opponents().isEmpty()) {
                        items.add(new SeparatorMenuItem());
                    }
                    items.addAll(List.of(tries, scorings, pegSets, matches));
                    game.getItems().setAll(items);
                });
        game.setOnHidden(event -> onChosen.run());
        presenters.today.shown.watch(
                today -> List.of(game, rulesRoom, undo, redo).forEach(node -> node.setVisible(!today)));
        setup.state
                .combine(
                        presenters.today.shown,
                        (state, today) -> state.modesAsShown().stream()
                                .map(mode -> mode.selected() && !today)
                                .toList())
                .watch(selected -> {
                    for (int at = 0; at < modes.size(); at++) {
                        modes.get(at).setSelected(selected.get(at));
                    }
                });
        setup.state.watch(state -> {
            game.setText(state.title());
            rules.setText(state.rules());
            undo.setDisable(!state.canUndo());
            redo.setDisable(!state.canRedo());
        });
    }

    private <T> ToggleButton modeButton(Choice<T> mode, KeyCombination keys, Consumer<T> choose) {
        ToggleButton button = new ToggleButton(mode.label());
        button.setId("mode-" + mode.id());
        button.getStyleClass().add("mode");
        button.setMinWidth(USE_PREF_SIZE);
        Controls.tip(button, keys.getDisplayText());
        button.setOnAction(event -> {
            // A click on the chosen mode must not leave none chosen.
            button.setSelected(true);
            choose.accept(mode.value());
            onChosen.run();
        });
        return button;
    }

    private Button button(String id, String text, Runnable action) {
        Button button = Controls.button(id, text, action, onChosen);
        button.setMinWidth(USE_PREF_SIZE);
        return button;
    }
}
