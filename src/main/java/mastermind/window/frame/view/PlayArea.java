package mastermind.window.frame.view;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableDoubleValue;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseDragEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import mastermind.session.hint.HelpRequest;
import mastermind.window.board.view.BoardView;
import mastermind.window.board.view.NotesView;
import mastermind.window.frame.Presenters;
import mastermind.window.frame.Screen;
import mastermind.window.parts.Card;
import mastermind.window.parts.Part;
import mastermind.window.parts.Tone;
import mastermind.window.parts.view.CardView;
import mastermind.window.parts.view.Controls;
import mastermind.window.parts.view.PartsView;
import mastermind.window.parts.view.PegContext;
import mastermind.wording.Words;

/**
 * This node holds the board, and beside it the cards and the notes. The board has the width that its pegs need, and the
 * cards the rest.
 */
final class PlayArea extends Region {
    // These lengths are in ems.
    private static final double MARGIN = 1;
    private static final double GAP = 0.75;
    private static final double NARROWEST_PANEL = 25;
    private static final double WIDEST_PANEL = 46;

    /**
     * The notes have at most this share of the height. It never depends on the cards, so no peg moves under the
     * pointer.
     */
    private static final double NOTES_SHARE = 0.42;

    private static final Set<EventType<?>> ACTING = Set.of(
            MouseEvent.MOUSE_PRESSED,
            MouseEvent.MOUSE_RELEASED,
            MouseEvent.MOUSE_CLICKED,
            MouseDragEvent.MOUSE_DRAG_RELEASED);

    final BoardView board;
    final NotesView notes;

    private final VBox cards = Controls.styled(new VBox(), "cards");
    private final Presenters presenters;
    private final PartsView parts;
    private final ObservableDoubleValue em;
    private String news = "";
    private boolean finished;

    /** This says whether the views stand where the game in front puts them. */
    private boolean laidOut;

    private boolean pressedOnThisGame;

    /** A click gives the keyboard back through {@code focusWhatIsInFront}, since it may have opened a page. */
    PlayArea(
            Presenters presenters,
            PegContext pegs,
            PartsView parts,
            ObservableDoubleValue em,
            Runnable focusWhatIsInFront) {
        this.presenters = presenters;
        this.parts = parts;
        this.em = em;
        board = new BoardView(presenters.board, pegs, parts, em, this::resumePlay);
        notes = new NotesView(presenters.board, pegs, parts, em);
        getChildren().addAll(board, cards, notes);
        setMinSize(0, 0);
        setPrefSize(0, 0);
        presenters
                .shared
                .session()
                .state
                .map(now -> List.of(now.serial(), now.game().rules()))
                .onChange(() -> {
                    laidOut = false;
                    pressedOnThisGame = false;
                    pegs.dragLayer().getChildren().clear();
                    requestLayout();
                });
        addEventFilter(MouseEvent.ANY, this::dropIfStale);
        // The mouse never takes the keyboard away from the game, but a menu would close if it lost the keyboard.
        addEventFilter(
                MouseEvent.MOUSE_RELEASED,
                event -> Platform.runLater(() -> {
                    if (!(getScene().getFocusOwner() instanceof MenuButton menu && menu.isShowing())) {
                        focusWhatIsInFront.run();
                    }
                }));
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                resumePlay();
            } else if (event.getCode() == KeyCode.ENTER && event.getTarget() instanceof CardView card) {
                card.pressMain();
            }
        });
    }

    void show(Screen screen) {

        board.show(screen.spotlight(), screen.warning());
        CardView.fill(cards, screen.cards(), parts);
        for (Node card : cards.getChildren()) {
            boolean main = card.getId().equals(screen.main().id());
            VBox.setVgrow(card, main ? Priority.ALWAYS : Priority.NEVER);
            ((Region) card).setMinHeight(main ? USE_COMPUTED_SIZE : USE_PREF_SIZE);
        }
        Controls.showIf(notes, screen.showsNotes());
        notes.show();
        // Only one button is blue, so the entry row gives way to a card that has the main button.
        Controls.mark(
                board,
                "quiet",
                screen.cards().stream().flatMap(Card::parts).anyMatch(part -> part.hasStyle(Part.Button.MAIN)));
        announce(screen);
        if (finished != presenters.board.entry().state().finished()) {
            finished = !finished;
            resumePlay();
        }
    }

    /** Gives the keyboard to the entry row, or to the headline once the game is over. */
    void resumePlay() {
        if (finished) {
            Optional.ofNullable(cards.lookup("#headline")).ifPresent(Node::requestFocus);
        } else {
            board.focusEntry();
        }
    }

    /**
     * Has a screen reader say what has appeared: a problem, a remark, a warning, bad news in the headline, or help that
     * was asked for.
     */
    private void announce(Screen screen) {
        boolean asked = presenters.shared.session().state.get().help().kind() != HelpRequest.Kind.CLOSED;
        Stream<Card> told = Stream.of(
                        screen.problems().stream(),
                        Stream.of(screen.status()),
                        screen.warning().stream(),
                        screen.cards().stream()
                                .filter(card -> card.tone() == Tone.BAD || (asked && card.equals(screen.main()))))
                .flatMap(each -> each);
        String latest = Words.sentences(told.map(Card::spoken));
        if (!latest.equals(news)) {
            board.announce(latest);
        }
        news = latest;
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
        boolean headlineAlone = cards.getChildren().size() == 1;
        double notesHeight = Math.min(notes.prefHeight(panelWidth), NOTES_SHARE * height);
        double above = notes.isVisible() ? height - notesHeight - GAP * em.get() : height;
        Controls.place(
                cards,
                left + boardWidth + margin,
                margin,
                panelWidth,
                headlineAlone ? cards.prefHeight(panelWidth) : above);
        Controls.place(notes, left + boardWidth + margin, margin + height - notesHeight, panelWidth, notesHeight);
    }
}
