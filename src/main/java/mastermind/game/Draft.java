package mastermind.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import mastermind.rules.Board;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Feedback;

/** A row that is being entered. It is no part of the game until it is submitted. */
public record Draft(List<Integer> colours, Feedback feedback) {
    public static final int EMPTY = -1;

    public Draft {
        colours = List.copyOf(colours);
    }

    public static Draft blank(Board board) {
        return new Draft(Collections.nCopies(board.pegs(), EMPTY), Feedback.NONE);
    }

    public static Draft of(Clue clue) {
        return new Draft(clue.guess().colours().boxed().toList(), clue.feedback());
    }

    public boolean isBlank() {
        return feedback.equals(Feedback.NONE) && colours.stream().allMatch(colour -> colour == EMPTY);
    }

    /** Empty until every slot is filled. */
    public Optional<Code> code() {
        return colours.contains(EMPTY)
                ? Optional.empty()
                : Optional.of(
                        Code.of(colours.stream().mapToInt(colour -> colour).toArray()));
    }

    public Draft with(int slot, int colour) {
        List<Integer> changed = new ArrayList<>(colours);
        changed.set(slot, colour);
        return new Draft(changed, feedback);
    }

    public Draft with(Code code) {
        return of(new Clue(code, feedback));
    }

    public Draft with(Feedback changed) {
        return new Draft(colours, changed);
    }

    public Draft filledWith(int filler) {
        return new Draft(
                colours.stream()
                        .map(colour -> colour == EMPTY ? filler : colour)
                        .toList(),
                feedback);
    }
}
