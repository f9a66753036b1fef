package mastermind.window.board;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import mastermind.game.Draft;
import mastermind.game.Game;
import mastermind.game.Notes;
import mastermind.rules.RowIndex;
import mastermind.session.Entry;
import mastermind.session.Session;
import mastermind.window.parts.ScoringDiagram;
import mastermind.window.parts.Shared;

/** This class shows the played rows, and does what can be done to one. */
public final class RowsPresenter {
    public enum Action {
        CORRECT,
        NAME_AS_LIE,
        FLAG,
        UNFLAG,
        REUSE,
        WHY,
        RETRY,
        SET_ASIDE,
        RESTORE,
        DELETE
    }

    private final Shared shared;
    private final Session session;

    /** The state is kept until its facts or its language change, since a long game takes a while to put in words. */
    private Optional<Map.Entry<BoardStateBuilder.Facts, BoardState>> last = Optional.empty();

    RowsPresenter(Shared shared) {
        this.shared = shared;
        session = shared.session();
    }

    public BoardState state() {
        var moment = shared.analysis().moments.get();
        BoardStateBuilder.Facts facts = BoardStateBuilder.Facts.of(moment.session(), moment.findings());
        last = last.filter(kept -> kept.getKey().equals(facts))
                .or(() -> Optional.of(Map.entry(facts, new BoardStateBuilder(facts).board())));
        return last.orElseThrow().getValue();
    }

    /** Returns what can be done to the row now. There is nothing to do to one that has not been played. */
    public List<Action> actions(RowIndex row) {
        return Stream.of(Action.values())
                .filter(action -> row.value() < session.game().rows().size() && offers(action, row))
                .toList();
    }

    /** Performs the action, if the row offers it. */
    public void perform(Action action, RowIndex row) {
        if (!actions(row).contains(action)) {
            return;
        }
        Game game = session.game();
        switch (action) {
            case CORRECT -> correct(row, 0);
            case REUSE -> session.use(game.row(row).clue().guess());
            case FLAG ->
                session.note((game.isPuzzle() ? session.notes().withoutFlags() : session.notes()).withFlag(row, true));
            case UNFLAG -> session.note(session.notes().withFlag(row, false));
            case NAME_AS_LIE -> session.play(game.withLieNamed(row));
            case RETRY -> session.retryFrom(row);
            case SET_ASIDE, RESTORE -> session.play(game.withSetAside(row, action == Action.SET_ASIDE));
            case DELETE -> session.play(game.without(row));
            case WHY -> {} // WHY changes nothing, because the view asks for the diagram itself.
        }
    }

    /** Turns the review to this row. */
    public void choose(RowIndex row) {
        if (!shared.analysis().findings().hindsight().grades().isEmpty()) {
            shared.navigation().choose(row.value());
        }
    }

    /** Starts to correct a row, or moves the cursor within the row that is being corrected. */
    public void correct(RowIndex row, int cursor) {
        Entry entry = session.entry();
        if (entry.purpose() == Entry.Purpose.CORRECTION && entry.row().equals(row)) {
            session.enter(entry.at(cursor));
        } else if (actions(row).contains(Action.CORRECT)) {
            session.enter(new Entry(
                            Entry.Purpose.CORRECTION,
                            row,
                            Draft.of(session.game().row(row).clue()),
                            0)
                    .at(cursor));
        }
    }

    /** Starts to correct a played row with a peg that was dropped on it. */
    public void drop(RowIndex row, int slot, int colour) {
        if (actions(row).contains(Action.CORRECT)
                && new Notes.Cell(slot, colour).isOn(session.game().rules())) {
            correct(row, slot);
            session.enter(Typing.with(session.entry(), colour));
        }
    }

    public Optional<ScoringDiagram> scoring(RowIndex row) {
        Game game = session.game();
        return game.knownSecret()
                .filter(secret -> actions(row).contains(Action.WHY))
                .map(secret -> ScoringDiagram.of(game, game.row(row).clue().guess(), secret));
    }

    private boolean offers(Action action, RowIndex row) {
        Game game = session.game();
        boolean mayFlag = (game.maker().lies() > 0 || game.maker().allowsAccusing()) && !game.isOver();
        boolean byHand = game.maker().isPerson();
        return switch (action) {
            case CORRECT, DELETE -> byHand;
            case SET_ASIDE -> byHand && !game.row(row).setAside();
            case RESTORE -> game.row(row).setAside();
            case REUSE -> session.entry().purpose().takesPegs;
            case FLAG -> mayFlag && !session.notes().flagged().contains(row);
            case UNFLAG -> mayFlag && session.notes().flagged().contains(row);
            case WHY -> game.knownSecret().isPresent() && !game.asksForTheLie();
            case NAME_AS_LIE -> game.asksForTheLie() && !game.row(row).clue().claimsWin();
            case RETRY ->
                game.isOver() && !game.isPuzzle() && game.origin().match().isEmpty();
        };
    }
}
