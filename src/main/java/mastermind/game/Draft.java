package mastermind.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import mastermind.rules.Board;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Score;

/** A row that is being entered. It is no part of the game until it is submitted. */
public record Draft(List<Integer> colours, Score keys) {
    public static final int EMPTY = -1;

    public Draft {
        colours = List.copyOf(colours);
    }

    public static Draft blank(Board board) {
        return new Draft(Collections.nCopies(board.pegs(), EMPTY), Score.NONE);
    }

    public static Draft of(Clue clue) {
        return new Draft(
                clue.guess().colours().boxed().toList(), clue.feedback().keyPegs());
    }

    boolean suits(Board board) {
        return colours.size() == board.pegs()
                && colours.stream().allMatch(colour -> colour >= EMPTY && colour < board.colours());
    }

    public boolean isBlank() {
        return keys.equals(Score.NONE) && colours.stream().allMatch(colour -> colour == EMPTY);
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
        return new Draft(changed, keys);
    }

    public Draft with(Code code) {
        return of(new Clue(code, keys));
    }

    public Draft with(Score changed) {
        return new Draft(colours, changed);
    }

    public Draft filledWith(int filler) {
        return new Draft(
                colours.stream()
                        .map(colour -> colour == EMPTY ? filler : colour)
                        .toList(),
                keys);
    }
}
