package mastermind.ui.board;

import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableDoubleValue;
import javafx.geometry.Rectangle2D;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import mastermind.presenter.Presenters;
import mastermind.presenter.board.BoardState;
import mastermind.presenter.board.EntryState;
import mastermind.rules.FeedbackKind;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.HostSystem;
import mastermind.ui.parts.PegContext;
import mastermind.watch.Watched;

/** The board: the tray, the shield, the rows, and the entry row among them. */
public final class BoardView extends Region {
    private static final Duration LAST_ROW_PULSE = Duration.millis(260);

    private final Presenters presenters;
    private final PegContext pegs;
    private final ObservableDoubleValue em;
    private final Watched<BoardMetrics.Shape> shape;
    private final TrayView tray;
    private final ShieldView shield;
    private final RowsView rows;
    private final EntryView entry;
    private final WarningView warning;
    private final Confetti confetti = new Confetti();
    private BoardMetrics metrics;
    private BoardState shown;

    /** {@code em} is the size of the window's text. {@code onGesture} hears when the keyboard should play on. */
    public BoardView(Presenters presenters, PegContext pegs, ObservableDoubleValue em, Runnable onGesture) {
        this.presenters = presenters;
        this.pegs = pegs;
        this.em = em;
        getStyleClass().add("board");
        shown = presenters.rows.state.get();
        shape = presenters.rows.state.map(state -> new BoardMetrics.Shape(
                state.pegs(), state.palette().all().size(), state.rule() == FeedbackKind.SLOTS, state.limit()));
        metrics = BoardMetrics.of(shape.get(), 0, 0, 1);
        tray = new TrayView(presenters, pegs);
        shield = new ShieldView(presenters.rows.state, presenters.spotlight, pegs);
        rows = new RowsView(pegs, Optional.of(new RowGestures(presenters, pegs, onGesture)));
        entry = new EntryView(presenters, pegs, tray::isPencilInHand);
        warning = new WarningView(presenters.entry, pegs);
        getChildren().addAll(tray, shield, entry, warning, rows, confetti);
        // The Tab key meets the entry row first, but it is drawn over the rows.
        rows.setViewOrder(1);
        rows.setOnScrolled(this::placeEntry);
        setOnScroll(rows::scroll);
        shape.onChange(this::requestLayout);
        presenters.rows.state.watch(this::show);
        presenters.spotlight.watch(rows::light);
        presenters
                .entry
                .state
                .map(state ->
                        state.place() == EntryState.Place.ROW ? state.row().value() : -1)
                .watch(rows::cover);
        presenters.entry.state.map(state -> state.row().value()).watch(rows::follow);
        presenters.entry.state.onChange(this::placeEntry);
        presenters.entry.state.map(EntryState::lastRow).watch(last -> {
            if (last) {
                pegs.pop(entry, 1.06, LAST_ROW_PULSE, Duration.ZERO);
            }
        });
    }

    /** The width at which its pegs fill this height. */
    public double naturalWidth(double height) {
        return BoardMetrics.naturalWidth(shape.get(), height, em.get());
    }

    public void focusEntry() {
        entry.requestFocus();
    }

    public void focusRows() {
        if (!shown.rows().isEmpty()) {
            rows.requestFocus();
        }
    }

    public void announce(String news) {
        entry.announce(news);
    }

    /** A symbol goes to the entry row wherever the focus is. */
    public void type(KeyEvent event) {
        String key = event.getCharacter();
        // Option on a Mac types a character, and so does AltGr elsewhere, which arrives as Control with Alt.
        boolean command = event.isMetaDown()
                || (HostSystem.MAC ? event.isControlDown() : event.isControlDown() != event.isAltDown());
        boolean printable = !key.isEmpty() && !Character.isISOControl(key.charAt(0));
        if (printable
                && !command
                && !presenters.entry.state.get().finished()
                && (entry.isFocused() || !key.isBlank())) {
            focusEntry();
            presenters.draft.type(key);
        }
    }

    private void show(BoardState next) {
        int added = next.rows().size() - shown.rows().size();
        boolean sameGame = (added == 0 || added == 1)
                && IntStream.range(0, shown.rows().size())
                        .allMatch(row -> shown.rows()
                                .get(row)
                                .pegs()
                                .equals(next.rows().get(row).pegs()));
        if (next.won() && !shown.won() && sameGame && pegs.motion.get()) {
            confetti.scatter(next.palette().all(), em.get());
        }
        shown = next;
        rows.show(next.rows());
    }

    @Override
    protected void layoutChildren() {
        metrics = BoardMetrics.of(shape.get(), getWidth(), getHeight(), em.get());
        Rectangle2D trayArea = metrics.tray().area();
        Rectangle2D area = metrics.rows();
        double top = metrics.pitch() * BoardMetrics.SHIELD_LINES;
        tray.setTray(metrics.tray());
        Controls.place(tray, trayArea.getMinX(), trayArea.getMinY(), trayArea.getWidth(), trayArea.getHeight());
        Controls.place(rows, area.getMinX(), area.getMinY() + top, area.getWidth(), area.getHeight() - top);
        rows.arrange(shape.get(), metrics);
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
        EntryState state = presenters.entry.state.get();
        boolean inShield = state.place() == EntryState.Place.SHIELD;
        boolean open = state.place() != EntryState.Place.NOWHERE;
        shield.setVisible(!inShield);
        entry.setOpacity(open ? 1 : 0);
        entry.setMouseTransparent(!open);
        entry.setFocusTraversable(!state.finished());
        double top = inShield
                ? shield.getLayoutY()
                : rows.getLayoutY() + rows.lineOf(state.row().value()) * metrics.pitch();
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
