package mastermind.ui;

import java.util.Set;
import javafx.application.Platform;
import javafx.beans.value.ObservableDoubleValue;
import javafx.event.ActionEvent;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseDragEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import mastermind.presenter.Presenters;
import mastermind.presenter.board.EntryState;
import mastermind.ui.board.BoardView;
import mastermind.ui.dialog.Dialogs;
import mastermind.ui.panel.PanelView;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;

/** The board and the panel, side by side. The board has the width that its pegs need, and the panel the rest. */
final class PlayArea extends Region {
    // In ems.
    private static final double MARGIN = 1;
    private static final double NARROWEST_PANEL = 23.5;
    private static final double WIDEST_PANEL = 46;

    private static final Set<EventType<?>> ACTING = Set.of(
            MouseEvent.MOUSE_PRESSED,
            MouseEvent.MOUSE_RELEASED,
            MouseEvent.MOUSE_CLICKED,
            MouseDragEvent.MOUSE_DRAG_RELEASED);

    final BoardView board;
    final PanelView panel;

    private final Presenters presenters;
    private final ObservableDoubleValue em;

    /** Whether the views stand where the game in front puts them, and whether they did when the mouse was last pressed. */
    private boolean laidOut;

    private boolean pressedOnThisGame;

    PlayArea(Presenters presenters, PegContext pegs, ObservableDoubleValue em, Dialogs dialogs) {
        this.presenters = presenters;
        this.em = em;
        board = new BoardView(presenters, pegs, em, this::resumePlay);
        panel = new PanelView(presenters, pegs, em, dialogs, board::announce);
        getChildren().addAll(board, panel);
        setMinSize(0, 0);
        setPrefSize(0, 0);

        presenters.notices.remark.watch(board::announce);
        presenters.notices.problems.watch(problems -> board.announce(String.join(" ", problems)));
        presenters.entry.state.map(EntryState::finished).watch(finished -> resumePlay());
        presenters.gameInFront.onChange(() -> {
            laidOut = false;
            pressedOnThisGame = false;
            pegs.dragLayer().getChildren().clear();
            requestLayout();
        });
        addEventFilter(MouseEvent.ANY, this::dropIfStale);
        // The mouse never takes the keyboard away from the game.
        addEventFilter(MouseEvent.MOUSE_RELEASED, event -> Platform.runLater(this::resumePlay));
        addEventHandler(ActionEvent.ACTION, event -> {
            if (!(event.getTarget() instanceof Node button
                    && button.getStyleClass().contains(PanelView.KEEPS_FOCUS))) {
                resumePlay();
            }
        });
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                resumePlay();
            }
        });
    }

    /** Gives the keyboard to the entry row, or to the verdict once the game is over. */
    void resumePlay() {
        if (presenters.entry.state.get().finished()) {
            panel.focusVerdict();
        } else {
            board.focusEntry();
        }
    }

    /** A click or a drag that was aimed at another game must not act on this one. */
    private void dropIfStale(MouseEvent event) {
        if (event.getEventType().equals(MouseEvent.MOUSE_PRESSED)) {
            pressedOnThisGame = laidOut;
        }
        if (!pressedOnThisGame && ACTING.contains(event.getEventType())) {
            event.consume();
        }
    }

    @Override
    protected void layoutChildren() {
        laidOut = true;
        double margin = MARGIN * em.get();
        double height = Math.floor(getHeight() - 2 * margin);
        double width = getWidth() - 3 * margin;
        double boardWidth = Math.floor(Math.min(board.naturalWidth(height), width - NARROWEST_PANEL * em.get()));
        double panelWidth = Math.min(width - boardWidth, WIDEST_PANEL * em.get());
        double left = Math.floor(margin + (width - boardWidth - panelWidth) / 2);
        Controls.place(board, left, margin, boardWidth, height);
        Controls.place(panel, left + boardWidth + margin, margin, panelWidth, height);
    }
}
