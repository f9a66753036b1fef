package mastermind.session;

import java.util.Optional;
import java.util.stream.IntStream;
import mastermind.game.Draft;
import mastermind.game.DraftKeys;
import mastermind.game.Ending;
import mastermind.game.Game;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.FeedbackKind;
import mastermind.rules.RowIndex;
import mastermind.rules.Rules;

/**
 * This record holds what the entry row is being used for, what is in it, and where the next key goes.
 *
 * @param row the row that is being corrected, or else the next row
 * @param cursor the index of a slot. After the slots come the black count and then the white count, or one place for
 *     each mark if the game has marks
 * @param scored whether the player has touched the score since the row came up
 */
public record Entry(Purpose purpose, RowIndex row, Draft draft, int cursor, boolean scored) {
    public Entry(Purpose purpose, RowIndex row, Draft draft, int cursor) {
        this(purpose, row, draft, cursor, false);
    }

    public enum Purpose {
        /** Nothing can be entered now. */
        CLOSED(false, false),
        GUESS(true, false),
        ANSWER(true, false),
        FEEDBACK(false, true),
        WHOLE_ROW(true, true),
        CORRECTION(true, true),
        /** The maker has scored an old row again, and differently. */
        RESCORE(false, true),
        SECRET(true, false);

        public final boolean takesPegs;
        public final boolean takesFeedback;

        Purpose(boolean takesPegs, boolean takesFeedback) {
            this.takesPegs = takesPegs;
            this.takesFeedback = takesFeedback;
        }

        /** Returns whether the pegs stand for the secret, which has other rules than a guess. */
        public boolean isForTheSecret() {
            return this == ANSWER || this == SECRET;
        }

        /** Returns whether the draft is temporary, and so is not stored with the game. */
        public boolean isAside() {
            return this == CORRECTION || this == RESCORE || this == SECRET;
        }
    }

    /** Returns the entry that the game's turn asks for. */
    static Entry forTurn(Game game, Draft kept) {
        Draft draft = game.rules().hasMarks() ? kept.within(game.rules()) : kept;
        RowIndex row = game.nextRow();
        Entry entry = switch (game.turn()) {
            case PLAYER_COPIES -> new Entry(Purpose.WHOLE_ROW, row, draft, 0);
            case PLAYER_GUESSES -> new Entry(Purpose.GUESS, row, draft, 0);
            case PLAYER_ANSWERS -> new Entry(Purpose.ANSWER, row, draft, 0);
            case PLAYER_SCORES ->
                new Entry(Purpose.FEEDBACK, row, draft.with(game.unscored().orElseThrow()), 0);
            case FRIEND_HIDES -> new Entry(Purpose.SECRET, row, Draft.blank(game.rules()), 0);
            case LAST_CALL, COMPUTER_GUESSES, COMPUTER_SCORES, COMPUTER_COMPOSES, COMPUTER_JUDGES, OVER ->
                new Entry(Purpose.CLOSED, row, Draft.blank(game.rules()), 0);
        };
        return draft.code().isPresent() ? entry.afterThePegs() : entry.atFirstHole();
    }

    /** Returns the game with this entry applied to it. Every slot must be filled. */
    public Game appliedTo(Game game) {
        Clue clue = new Clue(draft.code().orElseThrow(), draft.keys().feedback());
        return switch (purpose) {
            case GUESS -> game.guess(clue.guess());
            case ANSWER -> game.maker().secret().equals(Optional.of(clue.guess())) ? game.declare(Ending.SOLVED) : game;
            case FEEDBACK, WHOLE_ROW -> game.with(clue);
            case CORRECTION -> game.corrected(row, clue);
            case RESCORE -> game.checked(row, clue.feedback());
            case SECRET -> game.withMaker(game.maker().withSecret(Optional.of(clue.guess())));
            case CLOSED -> game;
        };
    }

    public int pegs() {
        return draft.colours().size();
    }

    public boolean hasMarks() {
        return draft.keys().marks().slots() > 0;
    }

    public boolean isOnPeg() {
        return cursor < pegs();
    }

    /** Returns the entry with the cursor moved. The cursor stays within what can be entered. */
    public Entry at(int wanted) {
        int first = purpose.takesPegs ? 0 : pegs();
        int last = purpose.takesFeedback ? pegs() + (hasMarks() ? pegs() - 1 : 1) : pegs() - 1;
        return new Entry(purpose, row, draft, Math.min(last, Math.max(first, wanted)), scored);
    }

    public Entry with(Draft changed) {
        return new Entry(purpose, row, changed, cursor, scored);
    }

    /** Takes a score that the player has entered, even if it is the one that the row had. */
    public Entry scored(DraftKeys keys) {
        return new Entry(purpose, row, draft.with(keys), cursor, true);
    }

    /**
     * Moves the cursor of a full row to its score. Where there is none, it goes to the first slot, so that another code
     * can be typed over this one.
     */
    public Entry afterThePegs() {
        return at(purpose.takesFeedback ? pegs() : 0);
    }

    /** Returns the entry with only the counts that the rules give. A cursor on a count that is dropped moves back. */
    Entry within(Rules rules) {
        boolean oneCount = rules.feedback().isOneCount() || draft.keys().kind() == FeedbackKind.TOTAL;
        return new Entry(purpose, row, draft.within(rules), oneCount ? Math.min(cursor, pegs()) : cursor, scored);
    }

    /**
     * Returns the entry with the cursor on the first empty slot. In a full row the cursor goes to the score, or to the
     * last slot if there is no score to enter.
     */
    public Entry atFirstHole() {
        return atHoleFrom(0);
    }

    /** Works like {@link #atFirstHole}, but looks from this slot onwards first, and then from the left. */
    public Entry atHoleFrom(int slot) {
        return at(IntStream.range(slot, slot + pegs())
                .map(at -> at % pegs())
                .filter(at -> draft.colours().get(at) == Draft.EMPTY)
                .findFirst()
                .orElse(pegs()));
    }

    /**
     * Returns the entry with the pegs of this code. Key pegs that were given for a different whole guess are removed,
     * except in a correction.
     */
    public Entry holding(Code code) {
        boolean replaced = purpose != Purpose.CORRECTION
                && draft.code().filter(old -> !old.equals(code)).isPresent();
        return new Entry(purpose, row, (replaced ? draft.withoutKeys() : draft).with(code), cursor, scored && !replaced)
                .afterThePegs();
    }
}
