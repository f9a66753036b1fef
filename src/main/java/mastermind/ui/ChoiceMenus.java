package mastermind.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import mastermind.presenter.Presenters;
import mastermind.presenter.state.Choice;
import mastermind.ui.dialog.Dialogs;
import mastermind.ui.parts.Controls;
import mastermind.wording.Words;

/** Menu items for a presenter's choices. */
final class ChoiceMenus {
    private ChoiceMenus() {}

    /** The presenter says which is ticked, not the click. */
    static <T> List<MenuItem> items(List<Choice<T>> choices, Consumer<T> choose) {
        List<MenuItem> items = new ArrayList<>();
        for (Choice<T> choice : choices) {
            CheckMenuItem item = new CheckMenuItem(choice.label());
            item.setMnemonicParsing(false);
            item.setSelected(choice.selected());
            item.setOnAction(event -> {
                item.setSelected(choice.selected());
                choose.accept(choice.value());
            });
            items.add(item);
        }
        return items;
    }

    static Menu pegSets(Presenters presenters, Dialogs dialogs) {
        Menu menu = new Menu(Words.text("menu.pegSet"));
        presenters.pegSets.choices.watch(choices -> {
            menu.getItems().setAll(items(choices, presenters.pegSets::choose));
            menu.getItems()
                    .addAll(
                            new SeparatorMenuItem(),
                            Controls.menuItem(Words.text("menu.editPegSets"), dialogs::pegSets));
        });
        return menu;
    }
}
