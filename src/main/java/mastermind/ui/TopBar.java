package mastermind.ui;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import mastermind.presenter.Presenters;
import mastermind.presenter.setup.SetupPresenter;
import mastermind.presenter.state.Choice;
import mastermind.ui.dialog.Dialogs;
import mastermind.ui.parts.Controls;
import mastermind.wording.Words;
import org.controlsfx.control.SegmentedButton;

/** The mode, the board, the opponent, and undo. */
final class TopBar extends HBox {
    private final SetupPresenter setup;
    private final Runnable onChosen;

    TopBar(Presenters presenters, Dialogs dialogs, Runnable onChosen) {
        setup = presenters.setup;
        this.onChosen = onChosen;
        getStyleClass().add("top-bar");
        SegmentedButton modes = new SegmentedButton();
        setup.state.get().modes().forEach(mode -> modes.getButtons().add(modeButton(mode, setup::chooseMode)));
        modes.setMinWidth(USE_PREF_SIZE);
        modes.setFocusTraversable(false);
        MenuButton board = new MenuButton();
        MenuButton opponent = new MenuButton();
        board.setId("board-menu");
        opponent.setId("opponent-menu");
        Button undo = button("undo", "bar.undo", setup::undo);
        Button redo = button("redo", "bar.redo", setup::redo);
        getChildren()
                .addAll(
                        modes,
                        board,
                        opponent,
                        Controls.spring(),
                        button("new-game", "bar.new", setup::newGame),
                        undo,
                        redo);
        setup.state.watch(state -> {
            for (int at = 0; at < state.modes().size(); at++) {
                modes.getButtons().get(at).setSelected(state.modes().get(at).selected());
            }
            offer(board, state.board(), state.boards(), setup::chooseBoard);
            board.getItems()
                    .addAll(new SeparatorMenuItem(), Controls.menuItem(Words.text("menu.custom"), dialogs::customGame));
            offer(opponent, state.opponent(), state.opponents(), setup::chooseOpponent);
            undo.setDisable(!state.canUndo());
            redo.setDisable(!state.canRedo());
        });
    }

    private <T> ToggleButton modeButton(Choice<T> mode, Consumer<T> choose) {
        ToggleButton button = new ToggleButton(mode.label());
        button.setId("mode-" + mode.id());
        button.setOnAction(event -> {
            // A click on the chosen mode must not leave none chosen.
            button.setSelected(true);
            choose.accept(mode.value());
            onChosen.run();
        });
        return button;
    }

    private Button button(String id, String key, Runnable action) {
        Button button = Controls.button(id, Words.text(key), action, onChosen);
        button.setMinWidth(USE_PREF_SIZE);
        return button;
    }

    private <T> void offer(MenuButton menu, String label, List<Choice<T>> choices, Consumer<T> choose) {
        menu.setText(label);
        Controls.showIf(menu, !choices.isEmpty());
        menu.getItems().clear();
        for (Choice<T> choice : choices) {
            CheckMenuItem item = new CheckMenuItem(choice.label());
            item.setSelected(choice.selected());
            item.setOnAction(event -> {
                item.setSelected(choice.selected());
                choose.accept(choice.value());
                onChosen.run();
            });
            menu.getItems().add(item);
        }
    }
}
