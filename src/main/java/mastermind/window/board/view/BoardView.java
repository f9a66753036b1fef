package mastermind.window.board.view;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableDoubleValue;
import javafx.geometry.Rectangle2D;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import mastermind.window.board.Board;
import mastermind.window.board.BoardState;
import mastermind.window.board.EntryState;
import mastermind.window.board.RowState;
import mastermind.window.parts.Card;
import mastermind.window.parts.Face;
import mastermind.window.parts.HostSystem;
import mastermind.window.parts.Spotlight;
import mastermind.window.parts.view.CardView;
import mastermind.window.parts.view.Controls;
import mastermind.window.parts.view.PartsView;
import mastermind.window.parts.view.PegContext;

/** This node is the board: the tray, the shield, the rows, and the entry row among them. */
public final class BoardView extends Region {
    private static final Duration LAST_ROW_PULSE = Duration.millis(260);

    private final Board board;
    private final PegContext pegs;
    private final ObservableDoubleValue em;
    private final TrayView tray;
    private final ShieldView shield;
    private final RowsView rows;
    private final EntryView entry;
    private final CardView warning;
    private final Confetti confetti = new Confetti();
    private BoardState shown;
    private EntryState entered;
    private BoardMetrics metrics;

    /** {@code em} is the size of the window's text. {@code onGesture} hears when the keyboard should play on. */
    public BoardView(Board board, PegContext pegs, PartsView parts, ObservableDoubleValue em, Runnable onGesture) {
        this.board = board;
        this.pegs = pegs;
        this.em = em;
        getStyleClass().add("board");
        shown = board.rows().state();
        entered = board.entry().state();
        metrics = BoardMetrics.of(shape(), 0, 0, 1);
        tray = new TrayView(board, pegs);
        shield = new ShieldView(pegs);
        rows = new RowsView(pegs, new RowGestures(board, pegs, parts, onGesture), this::placeEntry);
        entry = new EntryView(board, pegs);
        warning = new CardView(parts);
        warning.setManaged(false);
        warning.setVisible(false);
        getChildren().addAll(tray, shield, entry, warning, rows, confetti);
        // The Tab key meets the entry row first, but it is drawn over the rows.
        rows.setViewOrder(1);
        setOnScroll(rows::scroll);
    }

    /** Brings the whole board up to date, with these pegs lit and this card under the entry row. */
    public void show(Spotlight spotlight, Optional<Card> card) {
        BoardState before = shown;
        BoardMetrics.Shape shape = shape();
        boolean wasLastRow = entered.lastRow();
        shown = board.rows().state();
        entered = board.entry().state();
        if (!shape.equals(shape())) {
            requestLayout();
        }
        if (shown.won() && !before.won() && continues(before) && pegs.motion.get()) {
            confetti.scatter(shown.palette().all(), em.get());
        }
        if (entered.lastRow() && !wasLastRow) {
            pegs.pop(entry, 1.06, LAST_ROW_PULSE, Duration.ZERO);
        }
        tray.show(shown.palette(), entered);
        shield.show(shown, spotlight);
        entry.show(entered);
        warning.setVisible(card.isPresent());
        warning.setMouseTransparent(card.filter(each -> !each.foot().isEmpty()).isEmpty());
        card.ifPresent(warning::show);
        rows.show(shown.rows(), spotlight, entered.entry().row().value(), entered.isOpen() && !entered.isInShield());
    }

    /** Returns the width at which the pegs fill this height. */
    public double naturalWidth(double height) {
        return BoardMetrics.naturalWidth(shape(), height, em.get());
    }

    public void focusEntry() {
        entry.requestFocus();
    }

    public void focusRows() {
        if (!shown.rows().isEmpty()) {
            rows.requestFocus();
        }
    }

    /** Has a screen reader say this before the entry row, since it speaks only of what has the focus. */
    public void announce(String news) {
        entry.announce(news);
    }

    /** Sends a typed symbol to the entry row, wherever the focus is. */
    public void type(KeyEvent event) {
        String key = event.getCharacter();
        // Option on a Mac types a character, and so does AltGr elsewhere, which arrives as Control with Alt.
        boolean command = event.isMetaDown()
                || (HostSystem.MAC ? event.isControlDown() : event.isControlDown() != event.isAltDown());
        boolean printable = !key.isEmpty() && !Character.isISOControl(key.charAt(0));
        if (printable && !command && !entered.finished() && (entry.isFocused() || !key.isBlank())) {
            focusEntry();
            board.draft().type(key);
        }
    }

    private BoardMetrics.Shape shape() {
        return new BoardMetrics.Shape(shown.pegs(), shown.palette().all().size(), shown.marked(), shown.limit());
    }

    /** Returns whether the board has the guesses that it had before, and at most one more. */
    private boolean continues(BoardState before) {
        List<List<Face>> guesses = shown.rows().stream().map(RowState::pegs).toList();
        return guesses.size() <= before.rows().size() + 1
                && Collections.indexOfSubList(
                                guesses,
                                before.rows().stream().map(RowState::pegs).toList())
                        == 0;
    }

    @Override
    protected void layoutChildren() {
        metrics = BoardMetrics.of(shape(), getWidth(), getHeight(), em.get());
        Rectangle2D trayArea = metrics.tray().area();
        Rectangle2D area = metrics.rows();
        double top = metrics.pitch() * BoardMetrics.SHIELD_LINES;
        tray.setTray(metrics.tray());
        Controls.place(tray, trayArea.getMinX(), trayArea.getMinY(), trayArea.getWidth(), trayArea.getHeight());
        Controls.place(rows, area.getMinX(), area.getMinY() + top, area.getWidth(), area.getHeight() - top);
        rows.arrange(shape(), metrics);
        shield.setLine(metrics.line());
        entry.setLine(metrics.line());
        Controls.place(
                shield,
                area.getMinX(),
                area.getMinY(),
                rows.lineWidth(),
                metrics.pitch() * (1 + BoardMetrics.SHIELD_LINES) / 2);
        confetti.resize(getWidth(), getHeight());
        placeEntry();
    }

    /** An entry row with nothing to enter stays, unseen, so that it keeps the keyboard while the computer thinks. */
    private void placeEntry() {
        shield.setVisible(!entered.isInShield());
        entry.setOpacity(entered.isOpen() ? 1 : 0);
        entry.setMouseTransparent(!entered.isOpen());
        entry.setFocusTraversable(!entered.finished());
        double top = entered.isInShield()
                ? shield.getLayoutY()
                : rows.getLayoutY() + rows.lineOf(entered.entry().row().value()) * metrics.pitch();
        Controls.place(entry, rows.getLayoutX(), top, rows.lineWidth(), metrics.pitch());
        if (warning.isVisible() && getScene() != null) {
            warning.applyCss();
            double gap = em.get() / 4;
            double height = warning.prefHeight(entry.getWidth());
            double below = top + metrics.pitch() + gap;
            Controls.place(
                    warning,
                    entry.getLayoutX(),
                    below + height <= getHeight() ? below : top - gap - height,
                    entry.getWidth(),
                    height);
        }
    }
}
