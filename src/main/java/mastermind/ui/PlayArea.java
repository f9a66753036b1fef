package mastermind.ui;

import java.util.Optional;
import javafx.geometry.Dimension2D;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import mastermind.presenter.Presenters;
import mastermind.presenter.board.EntryState;
import mastermind.ui.board.BoardView;
import mastermind.ui.panel.PanelView;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;

/** The board and the panel, side by side in the middle. Given room, a large palette stands between them. */
final class PlayArea extends HBox {
    /** The room in which the largest of the usual boards has all that it needs. */
    static final Dimension2D NATURAL = new Dimension2D(1360, 640);

    private static final double WIDTH_FOR_SIDE = 1200;
    private static final double HEIGHT_FOR_OVERVIEW = 540;

    final BoardView board;

    private final Presenters presenters;
    private final PanelView panel;
    private final StackPane overview = new StackPane();
    private final StackPane palette = Controls.styled(new StackPane(), "tray");
    private final BorderPane side = new BorderPane(null, overview, null, palette, null);

    PlayArea(Presenters presenters, PegContext pegs) {
        this.presenters = presenters;
        getStyleClass().add("play-area");
        board = new BoardView(presenters, pegs, this::resumePlay);
        panel = new PanelView(presenters, pegs, this::resumePlay);
        overview.setPrefWidth(0);
        side.setMinWidth(USE_PREF_SIZE);
        getChildren().addAll(board, side, panel);
        presenters.entry.state.map(BoardView::hasLargePalette).watch(large -> arrange());
        layoutBoundsProperty().addListener((property, old, bounds) -> arrange());
        presenters.entry.state.map(EntryState::finished).watch(finished -> resumePlay());
    }

    /** Gives the keyboard to the entry row, or to the verdict once the game is over. */
    void resumePlay() {
        if (presenters.entry.state.get().finished()) {
            panel.focusVerdict();
        } else {
            board.focusEntry();
        }
    }

    private void arrange() {
        boolean apart = BoardView.hasLargePalette(presenters.entry.state.get()) && getWidth() >= WIDTH_FOR_SIDE;
        Controls.showIf(side, apart);
        board.placePalette(apart ? Optional.of(palette) : Optional.empty());
        panel.placeOverview(apart && getHeight() >= HEIGHT_FOR_OVERVIEW ? Optional.of(overview) : Optional.empty());
    }
}
