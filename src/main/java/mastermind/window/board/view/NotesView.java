package mastermind.window.board.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import javafx.beans.value.ObservableDoubleValue;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import mastermind.game.Notes;
import mastermind.window.board.Board;
import mastermind.window.board.NotesPresenter;
import mastermind.window.parts.Face;
import mastermind.window.parts.PegMark;
import mastermind.window.parts.view.Controls;
import mastermind.window.parts.view.PartsView;
import mastermind.window.parts.view.Peg;
import mastermind.window.parts.view.PegContext;
import mastermind.window.parts.view.ShrinkToFit;
import mastermind.window.parts.view.Spoken;

/**
 * This node is the card of notes: a column for each slot, as on the board, and a line for each colour. There are pegs
 * only for the lines in sight, and the others are reached by scrolling.
 */
public final class NotesView extends Region {
    // These lengths are in ems.
    private static final double SMALLEST_CELL = 1.4;
    private static final double LARGEST_CELL = 2.8;
    private static final double WIDEST_COLUMN = 5;
    private static final double TITLES = 1.5;
    private static final double CAPTION = 1.4;

    private final NotesPresenter notes;
    private final Board board;
    private final PegContext context;
    private final PartsView parts;
    private final ObservableDoubleValue em;
    private final Label caption = Controls.styled(Controls.paragraph(""), "muted");
    private final ShrinkToFit captionRoom = new ShrinkToFit(caption);
    private final ScrollBar bar = new ScrollBar();
    private final List<Peg> pegs = new ArrayList<>();
    private final List<Label> titles = new ArrayList<>();
    private List<Integer> columns = List.of();
    private List<Face> colours = List.of();
    private int column;
    private int colour;

    public NotesView(Board board, PegContext context, PartsView parts, ObservableDoubleValue em) {
        this.board = board;
        this.context = context;
        this.parts = parts;
        this.em = em;
        notes = board.notes();
        setId("notes");
        getStyleClass().add("card");
        bar.setOrientation(Orientation.VERTICAL);
        bar.valueProperty().addListener((property, old, value) -> draw());
        getChildren().addAll(captionRoom, bar);
        Spoken.makeStop(this);
        setOnKeyPressed(this::press);
        setOnScroll(event -> scrollTo(bar.getValue() - Math.signum(event.getDeltaY())));
        focusedProperty().addListener((property, old, focused) -> draw());
    }

    public void show() {
        List<Face> faces = board.rows().state().palette().all();
        boolean reshaped = !notes.columns().equals(columns) || faces.size() != colours.size();
        columns = notes.columns();
        colours = faces;
        caption.setText(notes.caption());
        if (reshaped) {
            column = 0;
            colour = 0;
            getChildren().removeAll(pegs);
            pegs.clear();
            requestLayout();
        }
        draw();
    }

    @Override
    protected double computePrefHeight(double width) {
        return snappedTopInset() + snappedBottomInset() + em.get() * (TITLES + CAPTION + LARGEST_CELL * colours.size());
    }

    @Override
    protected void layoutChildren() {
        double unit = em.get();
        double left = snappedLeftInset();
        double width = getWidth() - left - snappedRightInset();
        double top = snappedTopInset() + TITLES * unit;
        double height = getHeight() - top - snappedBottomInset() - CAPTION * unit;
        double step = Math.floor(Math.min(WIDEST_COLUMN * unit, width / Math.max(1, columns.size())));
        double cell = Math.floor(Math.min(
                Math.min(step, LARGEST_CELL * unit),
                Math.max(SMALLEST_CELL * unit, height / Math.max(1, colours.size()))));
        int lines = (int) Math.max(1, Math.min(colours.size(), height / cell));
        double start = left + (width - step * columns.size()) / 2;
        resize(pegs, lines * columns.size(), this::peg);
        resize(titles, columns.size(), () -> Controls.label("", "muted column-title"));
        for (int at = 0; at < columns.size(); at++) {
            Label title = titles.get(at);
            title.setText(NotesPresenter.titleOf(columns.get(at)));
            // A narrow column has only the number of its slot, or the least number of copies.
            if (step < (WIDEST_COLUMN - 1) * unit || title.prefWidth(-1) > step + unit) {
                title.setText(columns.get(at) < 0 ? -columns.get(at) + "+" : String.valueOf(at + 1));
            }
            Controls.place(title, start + at * step - unit, snappedTopInset(), step + 2 * unit, TITLES * unit);
        }
        for (int at = 0; at < pegs.size(); at++) {
            int line = at / columns.size();
            Controls.place(pegs.get(at), start + at % columns.size() * step, top + line * cell, step, cell);
        }
        bar.setVisible(lines < colours.size());
        bar.setMax(colours.size() - lines);
        bar.setVisibleAmount(bar.getMax() * lines / Math.max(1, colours.size()));
        bar.setBlockIncrement(lines);
        scrollTo(bar.getValue());
        Controls.place(bar, left + width, top, unit, height);
        Controls.place(captionRoom, left, top + height, width, CAPTION * unit);
        draw();
    }

    private <T extends Node> void resize(List<T> nodes, int size, Supplier<T> make) {
        while (nodes.size() > size) {
            getChildren().remove(nodes.remove(nodes.size() - 1));
        }
        while (nodes.size() < size) {
            T node = make.get();
            node.setManaged(false);
            nodes.add(node);
            getChildren().add(node);
            node.applyCss();
        }
    }

    private Peg peg() {
        int at = pegs.size();
        Peg peg = new Peg(context);
        peg.setActions(() -> notes.cycle(cellOf(at)), () -> parts.popUp(notes.actionsAt(cellOf(at)), peg));
        return peg;
    }

    private Notes.Cell cellOf(int peg) {
        return new Notes.Cell(
                columns.get(peg % columns.size()),
                Math.min(colours.size() - 1, (int) Math.round(bar.getValue()) + peg / columns.size()));
    }

    private void scrollTo(double line) {
        bar.setValue(Math.max(0, Math.min(line, bar.getMax())));
    }

    private void press(KeyEvent event) {
        int lines = pegs.size() / columns.size();
        Notes.Cell cell = new Notes.Cell(columns.get(column), colour);
        switch (event.getCode()) {
            case LEFT -> column--;
            case RIGHT -> column++;
            case UP -> colour--;
            case DOWN -> colour++;
            case PAGE_UP -> colour -= lines;
            case PAGE_DOWN -> colour += lines;
            case SPACE -> notes.cycle(cell);
            case ENTER, CONTEXT_MENU -> parts.popUp(notes.actionsAt(cell), titles.get(column));
            default -> {
                return;
            }
        }
        event.consume();
        column = Math.floorMod(column, columns.size());
        colour = Math.max(0, Math.min(colour, colours.size() - 1));
        scrollTo(Math.min(colour, Math.max(bar.getValue(), colour - lines + 1)));
        draw();
    }

    private void draw() {
        for (int at = 0; at < pegs.size(); at++) {
            Notes.Cell cell = cellOf(at);
            Set<PegMark> marks = notes.marksAt(cell);
            if (isFocused() && cell.equals(new Notes.Cell(columns.get(column), colour))) {
                marks.add(PegMark.CURSOR);
                Spoken.say(this, notes.spokenAt(cell));
            }
            pegs.get(at).show(colours.get(cell.colour()), marks);
            pegs.get(at).setId("note-" + (cell.slot() + 1) + "-" + (cell.colour() + 1));
        }
    }
}
