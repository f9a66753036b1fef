package mastermind.ui;

import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import mastermind.presenter.Presenters;
import mastermind.presenter.board.EntryState;
import mastermind.presenter.setup.ScoringChoice;
import mastermind.presenter.setup.SettingsPresenter;
import mastermind.ui.dialog.Dialogs;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.ScoringMenu;
import mastermind.wording.Words;

/** Menus that follow a presenter's choices. */
final class ChoiceMenus {
    private ChoiceMenus() {}

    static Menu pegSets(Presenters presenters, Dialogs dialogs) {
        Menu menu = new Menu(Words.text("menu.pegSet"));
        presenters.pegSets.choices.watch(choices -> {
            menu.getItems().setAll(Controls.choiceItems(choices, presenters.pegSets::choose));
            menu.getItems()
                    .addAll(
                            new SeparatorMenuItem(),
                            Controls.menuItem(Words.text("menu.editPegSets"), dialogs::pegSets));
        });
        return menu;
    }

    /** Its examples are drawn only when it is opened. */
    static Menu scorings(Presenters presenters, PegContext pegs) {
        Menu menu = new Menu(Words.text("menu.scoring"), null, new MenuItem());
        menu.setId("scoring-menu");
        menu.setOnShowing(event -> presenters
                .setup
                .state
                .get()
                .scored()
                .ifPresent(rules -> menu.getItems()
                        .setAll(ScoringMenu.items(
                                ScoringChoice.all(
                                        rules.scoring(),
                                        rules.hasMarks(),
                                        presenters.rows.state.get().palette().words()),
                                pegs,
                                presenters.setup::chooseScoring))));
        presenters.setup.state.watch(state -> menu.setVisible(state.scored().isPresent()));
        return menu;
    }

    static Menu keysKnown(Presenters presenters) {
        Menu menu = new Menu(Words.text("menu.keysKnown"));
        presenters
                .entry
                .state
                .map(EntryState::keyChoices)
                .watch(choices -> menu.getItems().setAll(Controls.choiceItems(choices, presenters.draft::useKeys)));
        presenters.entry.state.watch(entry -> menu.setDisable(!entry.takesFeedback()));
        return menu;
    }

    static MenuItem makerMaySlip(SettingsPresenter settings) {
        CheckMenuItem item = new CheckMenuItem(Words.text("menu.makerMaySlip"));
        item.setOnAction(event -> settings.chooseMakerMaySlip(item.isSelected()));
        settings.state.watch(state -> item.setSelected(state.makerMaySlip()));
        return item;
    }
}
