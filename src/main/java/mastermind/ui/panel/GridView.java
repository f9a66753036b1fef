package mastermind.ui.panel;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.geometry.Orientation;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import mastermind.game.Notes;
import mastermind.presenter.state.ColourGrid;
import mastermind.presenter.state.PegMark;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.Peg;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.Spoken;
import mastermind.wording.Words;

/** A peg for each colour in each slot, with its mark. Where they cannot all be read at once, it shows one slot, which buttons choose. */
final class GridView extends Region {
    // In multiples of the height of a line of text.
    private static final double SMALLEST_CELL = 1.2;
    private static final double LARGEST_CELL = 2.9;
    private static final double SHARE_WIDTH = 2.2;
    private static final double NARROWEST_SHARE = 1.9;

    private static final int WRAP_AT = 10;

    private final PegContext context;
    private final String name;
    private final boolean showsShares;
    private final Consumer<Notes.Cell> onChosen;
    private final List<Peg> pegs = new ArrayList<>();
    private final List<ShareView> shares = new ArrayList<>();
    private final List<Label> titles = new ArrayList<>();
    private ColourGrid grid = new ColourGrid(ColourGrid.lines(0, false), List.of(), Map.of(), Map.of());
    private Notes.Cell cursor = new Notes.Cell(Notes.ANY_SLOT, 0);
    private List<Integer> lines = grid.lines();
    private boolean oneSlot;
    private int columns = 1;

    /** The height in which it has to fit, if it can. */
    final DoubleProperty room = new SimpleDoubleProperty();

    GridView(String name, PegContext context, boolean showsShares, Consumer<Notes.Cell> onChosen) {
        this.showsShares = showsShares;
        this.name = name;
        this.context = context;
        this.onChosen = onChosen;
        setId(name);
        getStyleClass().add("colour-grid");
        Spoken.makeStop(this);
        setOnKeyPressed(this::press);
        focusedProperty().addListener((property, old, focused) -> draw());
        room.addListener((property, old, height) -> requestLayout());
        addTitle();
    }

    void show(ColourGrid shown) {
        boolean reshaped = !shown.lines().equals(grid.lines())
                || shown.colours().size() != grid.colours().size();

        grid = shown;
        if (reshaped) {
            lines = grid.lines();
            cursor = new Notes.Cell(Notes.ANY_SLOT, 0);
            while (titles.size() < lines.size()) {
                addTitle();
            }
            requestLayout();
        } else {
            draw();
        }
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        return wholeCell(width, slotLines()) >= smallestCell()
                ? 0
                : chooserHeight() + Math.ceil(grid.colours().size() / (double) wrapped(width)) * wrappedCell(width);
    }

    @Override
    protected void layoutChildren() {
        oneSlot = wholeCell(getWidth(), slotLines()) < smallestCell();
        lines = oneSlot || wholeCell(getWidth(), grid.lines()) >= smallestCell() ? grid.lines() : slotLines();
        cursor = lines.contains(cursor.slot()) ? cursor : new Notes.Cell(Notes.ANY_SLOT, cursor.colour());
        columns = Math.max(1, oneSlot ? wrapped(getWidth()) : grid.colours().size());
        int count = grid.colours().size() * (oneSlot ? 1 : lines.size());
        while (pegs.size() < count) {
            addPeg();
        }
        while (pegs.size() > count) {
            getChildren().removeAll(pegs.remove(pegs.size() - 1), shares.remove(shares.size() - 1));
        }
        draw();
        double cell = oneSlot ? wrappedCell(getWidth()) : wholeCell(getWidth(), lines);
        double left = oneSlot ? 0 : titleWidth();
        double top = oneSlot ? chooserHeight() : 0;
        double step = Math.floor(
                Math.min((getWidth() - left) / columns, showsShares ? cell + SHARE_WIDTH * lineHeight() : cell * 1.3));
        double pegWidth = showsShares ? pegBesideShare(step, cell) : step;
        for (int at = 0; at < count; at++) {
            int line = at / columns;
            Controls.place(pegs.get(at), left + at % columns * step, top + line * cell, pegWidth, cell);
            Controls.place(
                    shares.get(at), left + at % columns * step + pegWidth, top + line * cell, step - pegWidth, cell);
        }
        double chooser = (getWidth() - titleWidth()) / Math.max(1, lines.size() - 1);
        for (int line = 0; line < titles.size(); line++) {
            if (oneSlot) {
                Controls.place(
                        titles.get(line),
                        line == 0 ? 0 : titleWidth() + (line - 1) * chooser,
                        0,
                        line == 0 ? titleWidth() : chooser,
                        top * 0.9);
            } else {
                Controls.place(titles.get(line), 0, line * cell, left, cell);
            }
        }
    }

    /** A peg gives way to the figure beside it, as long as it can still be read. */
    private double pegBesideShare(double step, double cell) {
        double left = Math.floor(step - NARROWEST_SHARE * lineHeight());
        return Math.min(cell, left >= smallestCell() ? left : step);
    }

    private double lineHeight() {
        return titles.get(0).prefHeight(-1);
    }

    private double smallestCell() {
        return SMALLEST_CELL * lineHeight();
    }

    private double titleWidth() {
        return titles.get(0).prefWidth(-1) + lineHeight() / 2;
    }

    /** Where the room is short, the line for second copies gives way before the slots do. */
    private List<Integer> slotLines() {
        return grid.lines().stream().filter(slot -> slot != Notes.TWICE).toList();
    }

    private double wholeCell(double width, List<Integer> shown) {
        return Math.floor(Math.min(
                LARGEST_CELL * lineHeight(),
                Math.min((width - titleWidth()) / Math.max(1, grid.colours().size()), room.get() / shown.size())));
    }

    /** Lines of ten or twenty keep a colour where its number says, and are used where they fit. */
    private int wrapped(double width) {
        int most = Math.max(1, Math.min(grid.colours().size(), (int) (width / smallestCell())));
        int tens = most / WRAP_AT * WRAP_AT;
        return tens > 0
                        && Math.ceil(grid.colours().size() / (double) tens) * smallestCell()
                                <= room.get() - chooserHeight()
                ? tens
                : most;
    }

    private double chooserHeight() {
        return Math.rint(1.45 * lineHeight());
    }

    private double wrappedCell(double width) {
        double fitting =
                (room.get() - chooserHeight()) / Math.ceil(grid.colours().size() / (double) wrapped(width));
        return Math.floor(Math.min(
                Math.min(width / wrapped(width), LARGEST_CELL * lineHeight()), Math.max(smallestCell(), fitting)));
    }

    private Notes.Cell placeOf(int peg) {
        int colours = grid.colours().size();
        // Until the next layout there may be pegs of a larger board.
        return new Notes.Cell(
                oneSlot ? cursor.slot() : lines.get(Math.min(peg / colours, lines.size() - 1)), peg % colours);
    }

    private void addTitle() {
        int line = titles.size();
        Label title = Controls.label(ColourGrid.title(Notes.ANY_SLOT), "muted");
        title.setOnMouseClicked(event -> moveTo(line, cursor.colour()));
        titles.add(title);
        getChildren().add(title);
    }

    private void addPeg() {
        int at = pegs.size();
        Peg peg = new Peg(context);
        peg.setActions(() -> onChosen.accept(placeOf(at)), () -> onChosen.accept(placeOf(at)));
        peg.setManaged(false);
        pegs.add(peg);
        ShareView share = new ShareView();
        shares.add(share);
        getChildren().add(peg);
        peg.applyCss();
        if (showsShares) {
            getChildren().add(share);
            share.applyCss();
        }
    }

    private void press(KeyEvent event) {
        int line = lines.indexOf(cursor.slot());
        int colour = cursor.colour();
        boolean wraps = oneSlot && columns < grid.colours().size();
        switch (event.getCode()) {
            case LEFT -> moveTo(line, colour - 1);
            case RIGHT -> moveTo(line, colour + 1);
            case UP -> moveTo(line - (wraps ? 0 : 1), colour - (wraps ? columns : 0));
            case DOWN -> moveTo(line + (wraps ? 0 : 1), colour + (wraps ? columns : 0));
            case PAGE_UP -> moveTo(line - 1, colour);
            case PAGE_DOWN -> moveTo(line + 1, colour);
            case SPACE, ENTER -> onChosen.accept(cursor);
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void moveTo(int line, int colour) {
        if (line >= 0
                && line < lines.size()
                && colour >= 0
                && colour < grid.colours().size()) {
            cursor = new Notes.Cell(lines.get(line), colour);
            draw();
        }
    }

    private void draw() {
        if (grid.colours().isEmpty()) {
            return;
        }
        for (int at = 0; at < pegs.size(); at++) {
            Notes.Cell place = placeOf(at);
            Set<PegMark> marks = EnumSet.noneOf(PegMark.class);
            grid.markAt(place).ifPresent(marks::add);
            if (isFocused() && place.equals(cursor)) {
                marks.add(PegMark.CURSOR);
            }
            pegs.get(at).show(grid.colours().get(place.colour()), marks);
            shares.get(at).show(Optional.ofNullable(grid.shares().get(place)));
            pegs.get(at).setId(name + "-" + (place.slot() + 1) + "-" + (place.colour() + 1));
        }
        titles.forEach(title -> title.setVisible(titles.indexOf(title) < lines.size()));
        for (int line = 0; line < lines.size(); line++) {
            int slot = lines.get(line);
            titles.get(line).setId(name + "-slot-" + (slot + 1));
            titles.get(line)
                    .setText(
                            !oneSlot || line == 0
                                    ? ColourGrid.title(slot)
                                    : slot < 0 ? Words.text("grid.twiceInBrief") : String.valueOf(slot + 1));
            Controls.mark(titles.get(line), "chosen", oneSlot && slot == cursor.slot());
        }
        Controls.mark(this, "one-slot", oneSlot);
        Spoken.say(this, grid.spokenAt(cursor));
    }
}
