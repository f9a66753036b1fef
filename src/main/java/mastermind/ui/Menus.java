package mastermind.ui;

import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.event.EventHandler;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCombination;
import mastermind.game.Mode;
import mastermind.presenter.Presenters;
import mastermind.presenter.board.DraftPresenter;
import mastermind.presenter.panel.Offer;
import mastermind.presenter.panel.SolverPresenter;
import mastermind.presenter.panel.VerdictState;
import mastermind.presenter.setup.SettingsPresenter;
import mastermind.presenter.setup.SetupState;
import mastermind.rules.Code;
import mastermind.ui.dialog.Dialogs;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.HostSystem;
import mastermind.watch.Watched;
import mastermind.wording.Words;

/** The menu bar. Every action of the window is here or on a button, and the usual ones have a shortcut. */
final class Menus {
    private final Presenters presenters;
    private final Dialogs dialogs;
    private final PlayArea playArea;

    Menus(Presenters presenters, Dialogs dialogs, PlayArea playArea) {
        this.presenters = presenters;
        this.dialogs = dialogs;
        this.playArea = playArea;
    }

    MenuBar bar() {
        MenuBar bar = new MenuBar(file(), game(), edit(), view());
        bar.getMenus()
                .add(menu(
                        "menu.help",
                        item("menu.howToPlay", "F1", dialogs::howToPlay),
                        ChoiceMenus.lessons(presenters.learn, dialogs),
                        item("menu.shortcuts", "Shortcut+K", () -> dialogs.shortcuts(bar)),
                        item("menu.about", "", dialogs::about)));
        bar.setUseSystemMenuBar(true);
        return bar;
    }

    private Menu file() {
        Menu recent = menu("menu.recent");
        presenters.settings.state.watch(settings -> {
            recent.getItems()
                    .setAll(settings.recent().stream()
                            .map(file -> Controls.menuItem(file, () -> presenters.imports.open(file)))
                            .toList());
            recent.setDisable(settings.recent().isEmpty());
        });
        Menu examples = menu("menu.examples");
        presenters
                .imports
                .examples()
                .forEach(example -> examples.getItems()
                        .add(Controls.menuItem(
                                example.label(), () -> presenters.imports.openExample(example.value()))));
        return menu(
                "menu.file",
                item("menu.open", "Shortcut+O", dialogs::open),
                recent,
                examples,
                new SeparatorMenuItem(),
                item(
                        "menu.save",
                        "Shortcut+S",
                        () -> presenters
                                .exports
                                .file()
                                .map(Path::toString)
                                .ifPresentOrElse(presenters.exports::saveTo, dialogs::saveAs)),
                item("menu.saveAs", "Shortcut+Shift+S", dialogs::saveAs),
                new SeparatorMenuItem(),
                item("menu.quit", "Shortcut+Q", Platform::exit));
    }

    private Menu game() {
        Menu game = menu(
                "menu.game",
                item("menu.new", "Shortcut+N", presenters.setup::newGame),
                item("menu.custom", "Shortcut+Shift+N", dialogs::customGame));
        game.getItems()
                .addAll(
                        item("today.name", "Shortcut+5", presenters.today::show),
                        ChoiceMenus.matches(presenters, dialogs));
        game.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        command(VerdictState.Command.HINT, "Shortcut+I"),
                        command(VerdictState.Command.RATE, "Shortcut+D"),
                        command(VerdictState.Command.SHOW_SOLVER, VerdictState.Command.HIDE_SOLVER, "Shortcut+Shift+I"),
                        command(VerdictState.Command.GIVE_UP, ""),
                        new SeparatorMenuItem(),
                        item("menu.statistics", "Shortcut+T", dialogs::statistics),
                        advanced());
        return game;
    }

    private Menu advanced() {
        MenuItem seed = item("menu.noSeed", "", presenters.exports::copySeed);
        presenters.setup.state.map(SetupState::seed).watch(dealt -> {
            seed.setText(dealt.isEmpty() ? Words.text("menu.noSeed") : Words.text("menu.seed", dealt));
            seed.setDisable(dealt.isEmpty());
        });
        return menu(
                "menu.advanced",
                ChoiceMenus.makerMaySlip(presenters.settings),
                seed,
                item("menu.copyContest", "Shortcut+Shift+C", presenters.exports::copyContest));
    }

    static KeyCombination keysOf(Mode mode) {
        return KeyCombination.valueOf(
                switch (mode) {
                    case BREAK -> "Shortcut+1";
                    case MAKE -> "Shortcut+2";
                    case ASSIST -> "Shortcut+3";
                    case PUZZLE -> "Shortcut+4";
                });
    }

    private Menu edit() {
        MenuItem undo = item("menu.undo", "Shortcut+Z", presenters.setup::undo);
        MenuItem redo =
                item("menu.redo", HostSystem.WINDOWS ? "Shortcut+Y" : "Shortcut+Shift+Z", presenters.setup::redo);
        presenters.setup.state.watch(setup -> {
            undo.setDisable(!setup.canUndo());
            redo.setDisable(!setup.canRedo());
        });
        DraftPresenter draft = presenters.draft;
        return menu(
                "menu.edit",
                undo,
                redo,
                new SeparatorMenuItem(),
                item("menu.copy", "Shortcut+C", presenters.exports::copyTyped),
                item(
                        "menu.paste",
                        "Shortcut+V",
                        () -> presenters.imports.paste(Objects.requireNonNullElse(
                                Clipboard.getSystemClipboard().getString(), ""))),
                new SeparatorMenuItem(),
                item("menu.repeat", "Shortcut+R", draft::repeatLastRow),
                item("menu.fill", "Shortcut+F", draft::fillRest),
                item("menu.clear", "Shortcut+L", draft::clear),
                ChoiceMenus.keysKnown(presenters),
                offer("menu.useSmallest", "Shortcut+U", SolverPresenter.Guesses::smallest),
                offer("menu.useBest", "Shortcut+B", guesses -> guesses.best().flatMap(Offer::code)),
                new SeparatorMenuItem(),
                item("menu.rows", "Shortcut+E", playArea.board::focusRows),
                item("menu.notes", "Shortcut+G", playArea.panel::focusNotes),
                item("menu.hold", "Shortcut+P", presenters.notes::toggleHold),
                item("menu.clearNotes", "", presenters.notes::clear));
    }

    private Menu view() {
        SettingsPresenter settings = presenters.settings;
        RadioMenuItem light = new RadioMenuItem(Words.text("menu.light"));
        RadioMenuItem dark = new RadioMenuItem(Words.text("menu.dark"));
        new ToggleGroup().getToggles().addAll(light, dark);
        CheckMenuItem motion = new CheckMenuItem(Words.text("menu.motion"));
        light.setOnAction(event -> settings.chooseDark(false));
        dark.setOnAction(event -> settings.chooseDark(true));
        motion.setOnAction(event -> settings.chooseMotion(motion.isSelected()));
        settings.state.watch(state -> {
            (state.dark() ? dark : light).setSelected(true);
            motion.setSelected(state.motion());
        });
        Menu view = menu("menu.view");
        presenters
                .setup
                .state
                .get()
                .modesAsShown()
                .forEach(mode -> view.getItems()
                        .add(withKeys(
                                Controls.menuItem(mode.label(), () -> presenters.setup.chooseMode(mode.value())),
                                keysOf(mode.value()).getName())));
        view.getItems().addAll(new SeparatorMenuItem(), light, dark, motion, ChoiceMenus.pegSets(presenters, dialogs));
        return view;
    }

    private MenuItem command(VerdictState.Command command, String keys) {
        return command(command, command, keys);
    }

    /** It turns into its opposite while that is on offer. */
    private MenuItem command(VerdictState.Command usual, VerdictState.Command opposite, String keys) {
        Watched<VerdictState.Command> command =
                presenters.verdict.state.map(verdict -> verdict.commands().contains(opposite) ? opposite : usual);
        MenuItem item = withKeys(Controls.menuItem("", () -> presenters.verdict.perform(command.get())), keys);
        command.watch(shown -> item.setText(Words.of("command", shown)));
        presenters.verdict.state.watch(verdict -> item.setDisable(
                !verdict.commands().contains(usual) && !verdict.commands().contains(opposite)));
        return item;
    }

    private MenuItem offer(String key, String keys, Function<SolverPresenter.Guesses, Optional<Code>> which) {
        Watched<Optional<Code>> code = presenters.solver.guesses.map(
                shown -> shown.filter(SolverPresenter.Guesses::usable).flatMap(which));
        MenuItem item = item(key, keys, () -> code.get().ifPresent(presenters.draft::use));
        code.watch(offered -> item.setDisable(offered.isEmpty()));
        return item;
    }

    private static Menu menu(String key, MenuItem... items) {
        return new Menu(Words.text(key), null, items);
    }

    private MenuItem item(String key, String keys, Runnable action) {
        return withKeys(Controls.menuItem(Words.text(key), action), keys);
    }

    /** The system menu bar of macOS fires a shortcut even while a dialog's text field is using it, so the item checks for itself. */
    private MenuItem withKeys(MenuItem item, String keys) {
        EventHandler<ActionEvent> action = item.getOnAction();
        item.setOnAction(event -> {
            if (!dialogs.isOpen()) {
                action.handle(event);
            }
        });
        item.setAccelerator(keys.isEmpty() ? null : KeyCombination.valueOf(keys));
        return item;
    }
}
