package mastermind.window.board;

import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import mastermind.game.Game;
import mastermind.game.Turn;
import mastermind.session.Entry;
import mastermind.session.SessionState;
import mastermind.window.parts.Face;
import mastermind.window.parts.Palette;
import mastermind.wording.Vocabulary;
import mastermind.wording.Words;

/**
 * This record holds the entry row as it is drawn.
 *
 * @param held the slots whose pegs are carried into the next row
 * @param lastRow whether the game allows no row after this one
 * @param finished whether the game is over, so that the keyboard should leave the board
 * @param spokenText the text for a screen reader. It opens with the last row's score, since a screen reader speaks only
 *     of what has the focus
 */
public record EntryState(
        Entry entry,
        List<Face> pegs,
        Set<Integer> held,
        boolean cancellable,
        boolean lastRow,
        boolean finished,
        String spokenText) {
    static EntryState of(SessionState now) {
        Game game = now.game();
        Entry entry = now.entry();
        boolean guessing = entry.purpose().takesPegs && !entry.purpose().isAside();
        Set<Integer> held = guessing ? now.saved().notes().held() : Set.of();
        // In a match between two people, a secret is entered hidden.
        boolean hidden = game.turn() == Turn.FRIEND_HIDES
                && game.origin()
                        .match()
                        .filter(match -> match.computer().isEmpty())
                        .isPresent();
        List<Face> pegs = Palette.of(game).of(entry.draft()).stream()
                .map(face -> hidden && face.isPeg() ? Face.HIDDEN : face)
                .toList();
        boolean untouched = !entry.purpose().isAside() && entry.draft().filled() <= held.size();
        String spoken = Words.sentences(
                untouched ? lastScore(game) : "",
                Words.of("entry.spoken", entry.purpose(), entry.row().value() + 1, Palette.spoken(pegs)),
                entry.purpose().takesFeedback
                        ? Words.text(
                                "entry.spokenScore",
                                Vocabulary.of(game)
                                        .feedback(entry.draft().keys().feedback()))
                        : "",
                spokenCursor(entry, held));
        return new EntryState(
                entry,
                pegs,
                held,
                entry.purpose().isAside() && game.turn() != Turn.FRIEND_HIDES,
                guessing
                        && game.rules()
                                .tries()
                                .equals(OptionalInt.of(game.rows().size() + 1)),
                game.isOver() && entry.purpose() == Entry.Purpose.CLOSED,
                spoken);
    }

    public boolean isOpen() {
        return entry.purpose() != Entry.Purpose.CLOSED;
    }

    /** Returns whether the entry row stands in the place of the secret, and not among the rows. */
    public boolean isInShield() {
        return entry.purpose() == Entry.Purpose.SECRET;
    }

    private static String lastScore(Game game) {
        int rows = game.rows().size();
        return rows == 0 || game.isPuzzle()
                ? ""
                : Words.text(
                        "entry.lastRow",
                        rows,
                        Vocabulary.of(game)
                                .feedback(game.rows().get(rows - 1).clue().feedback()));
    }

    private static String spokenCursor(Entry entry, Set<Integer> held) {
        if (entry.isOnPeg()) {
            return Words.text(held.contains(entry.cursor()) ? "entry.atHeldSlot" : "entry.atSlot", entry.cursor() + 1);
        }
        if (entry.hasMarks()) {
            return Words.text("entry.atMark", entry.cursor() - entry.pegs() + 1);
        }
        return Words.text(entry.cursor() == entry.pegs() ? "entry.atInPlace" : "entry.atMisplaced");
    }
}
