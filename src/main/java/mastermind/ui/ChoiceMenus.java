package mastermind.ui;

import javafx.application.Platform;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import mastermind.presenter.Presenters;
import mastermind.presenter.board.EntryState;
import mastermind.presenter.panel.LearnPresenter;
import mastermind.presenter.setup.ScoringChoice;
import mastermind.presenter.setup.SettingsPresenter;
import mastermind.presenter.setup.SetupPresenter;
import mastermind.presenter.setup.SetupState;
import mastermind.ui.dialog.Dialogs;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.ScoringMenu;
import mastermind.watch.Watched;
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

    /** It opens a menu of its own. A submenu so wide would open over its parent, and take the click that was meant for this item. */
    static MenuItem scorings(Presenters presenters, PegContext pegs, Node anchor) {
        ContextMenu menu = new ContextMenu();
        MenuItem item = Controls.menuItem(
                Words.text("menu.scoring"),
                () -> presenters.setup.state.get().scored().ifPresent(rules -> {
                    menu.getItems()
                            .setAll(ScoringMenu.items(
                                    ScoringChoice.all(
                                            rules.scoring(),
                                            rules.hasMarks(),
                                            presenters
                                                    .rows
                                                    .state
                                                    .get()
                                                    .palette()
                                                    .words()),
                                    pegs,
                                    presenters.setup::chooseScoring));
                    Platform.runLater(() -> menu.show(anchor, Side.BOTTOM, 0, 0));
                }));
        item.setId("scoring-menu");
        presenters.setup.state.watch(state -> item.setVisible(state.scored().isPresent()));
        return item;
    }

    static Menu tries(SetupPresenter setup) {
        Menu menu = new Menu(Words.text("custom.limit"));
        menu.setId("tries-menu");
        setup.state.map(SetupState::tries).watch(choices -> {
            // A menu whose chosen item is replaced within its own action stays open.
            menu.getItems()
                    .setAll(Controls.choiceItems(choices, tries -> Platform.runLater(() -> setup.chooseTries(tries))));
            menu.setVisible(!choices.isEmpty());
        });
        return menu;
    }

    static Menu lessons(LearnPresenter learn, Dialogs dialogs) {
        Menu menu = new Menu(Words.text("learn.title"));
        MenuItem goOn = Controls.menuItem("", () -> learn.upNext().ifPresent(learn::start));
        menu.getItems()
                .addAll(goOn, Controls.menuItem(Words.text("learn.scoring"), dialogs::learn), new SeparatorMenuItem());
        learn.lessons.get().forEach(lesson -> {
            CheckMenuItem item = new CheckMenuItem(lesson.label());
            Watched<Boolean> done = learn.lessons.map(
                    all -> all.get(lesson.value().number() - 1).selected());
            done.watch(item::setSelected);
            item.setOnAction(event -> {
                item.setSelected(done.get());
                learn.start(lesson.value());
            });
            menu.getItems().add(item);
        });
        learn.lessons.watch(all -> {
            goOn.setVisible(learn.upNext().isPresent());
            learn.upNext().ifPresent(next -> goOn.setText(Words.text("learn.goOn", next.number())));
        });
        return menu;
    }

    static Menu matches(Presenters presenters, Dialogs dialogs) {
        MenuItem back = Controls.menuItem(Words.text("match.goBack"), presenters.match::goBack);
        MenuItem send = Controls.menuItem(Words.text("challenge.title"), presenters.challenges::copy);
        presenters.challenges.sendable.watch(sendable -> send.setDisable(!sendable));
        Menu menu = new Menu(
                Words.text("menu.friend"),
                null,
                Controls.menuItem(Words.text("match.new"), dialogs::match),
                back,
                new SeparatorMenuItem(),
                send,
                Controls.menuItem(Words.text("challenge.own"), dialogs::ownChallenge));
        menu.setOnShowing(event -> back.setDisable(!presenters.match.canGoBack()));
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
