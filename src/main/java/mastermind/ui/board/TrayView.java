package mastermind.ui.board;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.geometry.Rectangle2D;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;
import mastermind.game.Notes;
import mastermind.presenter.Presenters;
import mastermind.presenter.board.EntryState;
import mastermind.presenter.panel.TabsPresenter;
import mastermind.presenter.panel.VerdictState;
import mastermind.presenter.state.ColourGrid;
import mastermind.presenter.state.Face;
import mastermind.presenter.state.PegMark;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.Peg;
import mastermind.ui.parts.PegContext;
import mastermind.wording.Words;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/**
 * The colours to play, with the player's marks on them, and the tools. Give up stands at the far end. Where a person
 * scores, the button for partial feedback is shown instead.
 */
final class TrayView extends Region {
    private final Presenters presenters;
    private final PegContext context;
    private final List<Peg> colours = new ArrayList<>();
    private final ToggleButton pencil = tool(new ToggleButton(), "pencil", Feather.EDIT_2, "tool.pencil");
    private final Button giveUp = tool(new Button(), "give-up", Feather.FLAG, "command.give-up");
    private final Button keysKnown = tool(new Button(), "keys-known", Feather.HELP_CIRCLE, "tool.keysKnown");
    private final List<ButtonBase> tools;
    private BoardMetrics.Tray tray = new BoardMetrics.Tray(Rectangle2D.EMPTY, 1, 1, false);

    TrayView(Presenters presenters, PegContext context) {
        this.presenters = presenters;
        this.context = context;
        getStyleClass().add("tray");
        setManaged(false);
        Button erase = tool(new Button(), "erase", Feather.DELETE, "tool.erase");
        Button repeat = tool(new Button(), "repeat", Feather.REPEAT, "menu.repeat");
        erase.setOnAction(event -> presenters.draft.backspace());
        repeat.setOnAction(event -> presenters.draft.repeatLastRow());
        giveUp.setOnAction(event -> presenters.verdict.perform(VerdictState.Command.GIVE_UP));
        pencil.selectedProperty().addListener((property, old, on) -> {
            Controls.mark(this, "pencil", on);
            presenters.notices.remark(on ? Words.text("tool.pencilOn") : "");
        });
        ContextMenu kinds = new ContextMenu();
        keysKnown.setOnAction(event -> {
            kinds.getItems()
                    .setAll(Controls.choiceItems(presenters.entry.state.get().keyChoices(), presenters.draft::useKeys));
            kinds.show(keysKnown, Side.RIGHT, 0, 0);
        });
        tools = List.of(erase, repeat, pencil, keysKnown, giveUp);
        getChildren().addAll(tools);
        presenters
                .notes
                .state
                .combine(presenters.entry.state.map(EntryState::dimmed), Map::entry)
                .watch(both -> show(both.getKey(), both.getValue()));
        presenters.entry.state.watch(entry -> {
            erase.setDisable(entry.place() == EntryState.Place.NOWHERE);
            repeat.setDisable(!entry.takesPegs());
            keysKnown.setVisible(!entry.keyChoices().isEmpty());
            keysKnown.setDisable(!entry.takesFeedback());
            Controls.mark(this, "idle", entry.finished() || (entry.takesFeedback() && !entry.takesPegs()));
        });
        presenters
                .tabs
                .state
                .map(tabs -> tabs.shown().contains(TabsPresenter.Tab.NOTES))
                .watch(noting -> {
                    pencil.setVisible(noting);
                    requestLayout();
                    pencil.setSelected(noting && pencil.isSelected());
                });
        presenters.verdict.state.watch(
                verdict -> giveUp.setVisible(verdict.commands().contains(VerdictState.Command.GIVE_UP)));
    }

    boolean isPencilInHand() {
        return pencil.isSelected();
    }

    void setTray(BoardMetrics.Tray changed) {
        if (!changed.equals(tray)) {
            tray = changed;
            requestLayout();
        }
    }

    private void show(ColourGrid notes, Set<Integer> dimmed) {
        if (colours.size() != notes.colours().size()) {
            getChildren().removeAll(colours);
            colours.clear();
            notes.colours().forEach(face -> colours.add(colour(face.colour())));
            getChildren().addAll(0, colours);
        }
        for (Face face : notes.colours()) {
            Set<PegMark> marks = EnumSet.noneOf(PegMark.class);
            notes.markAt(new Notes.Cell(Notes.ANY_SLOT, face.colour())).ifPresent(marks::add);
            if (dimmed.contains(face.colour())) {
                marks.add(PegMark.DIMMED);
            }
            colours.get(face.colour()).show(face, marks);
        }
    }

    private Peg colour(int colour) {
        Peg peg = new Peg(context);
        Runnable mark = () -> presenters.notes.cycle(new Notes.Cell(Notes.ANY_SLOT, colour));
        peg.setId("colour-" + (colour + 1));
        peg.setActions(
                () -> {
                    if (isPencilInHand()) {
                        mark.run();
                    } else {
                        presenters.draft.place(colour);
                    }
                },
                mark);
        context.makeDraggable(peg);
        return peg;
    }

    /** The keyboard has its own ways to all of these, so Tab passes them by. */
    private static <T extends ButtonBase> T tool(T button, String id, Ikon icon, String nameKey) {
        button.setId(id);
        button.setFocusTraversable(false);
        return Controls.styled(Controls.iconic(button, icon, Words.text(nameKey)), "tool");
    }

    @Override
    protected void layoutChildren() {
        double cell = tray.cell();
        int columns = tray.columns();
        double edge = tray.below() ? 0 : Math.floor((getWidth() - columns * cell) / 2);
        for (int colour = 0; colour < colours.size(); colour++) {
            int line = colour / columns;
            Controls.place(colours.get(colour), edge + colour % columns * cell, edge + line * cell, cell, cell);
        }
        int across = tray.below() ? 2 : Math.min(columns, BoardMetrics.TOOLS - 1);
        double left = tray.below() ? columns * cell : 0;
        double top = tray.below() ? 0 : edge + (Math.ceil(colours.size() / (double) columns) + 0.3) * cell;
        double wide = (getWidth() - left) / across;
        double pitch = columns > BoardMetrics.TOOLS ? Math.min(wide, cell * 1.5) : cell * BoardMetrics.TOOL_SHARE;
        double size = Math.rint(pitch * 0.86);
        List<ButtonBase> shown = tools.stream()
                .filter(tool -> tool.isVisible() || !tool.equals(pencil))
                .toList();
        for (int tool = 0; tool < shown.size(); tool++) {
            int line = tool / across;
            double y = shown.get(tool).equals(giveUp) ? getHeight() - edge - size : top + line * pitch;
            double x = shown.get(tool).equals(giveUp) ? left : left + tool % across * wide;
            Controls.place(shown.get(tool), x + (wide - size) / 2, y, size, size);
        }
    }
}
