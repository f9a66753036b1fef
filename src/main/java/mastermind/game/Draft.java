package mastermind.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Marks;
import mastermind.rules.Rules;

/** A draft is the row that the player is entering. It is not part of the game until it is submitted. */
public record Draft(List<Integer> colours, DraftKeys keys) {
    public static final int EMPTY = -1;

    public Draft {
        colours = List.copyOf(colours);
    }

    public static Draft blank(Rules rules) {
        return new Draft(Collections.nCopies(rules.pegs(), EMPTY), DraftKeys.none(rules));
    }

    public static Draft of(Clue clue) {
        return new Draft(clue.guess().colours().boxed().toList(), DraftKeys.of(clue.feedback()));
    }

    public boolean suits(Rules rules) {
        return colours.size() == rules.pegs()
                && (keys.kind() != FeedbackKind.SLOTS || rules.admits(keys.feedback()))
                && colours.stream().allMatch(colour -> colour >= EMPTY && colour < rules.colours());
    }

    public boolean isBlank() {
        return keys.isBlank() && colours.stream().allMatch(colour -> colour == EMPTY);
    }

    /** Returns the code that has been entered, or nothing until every slot is filled. */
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
        return new Draft(code.colours().boxed().toList(), keys);
    }

    public Draft with(DraftKeys changed) {
        return new Draft(colours, changed);
    }

    /**
     * Returns this draft with its key pegs cleared. Marks become blank, and counts become 0 and 0. On a board that has
     * only one count, {@link #within} turns those into that count.
     */
    public Draft withoutKeys() {
        return with(DraftKeys.of(Feedback.of(Marks.blank(keys.marks().slots()).score())));
    }

    public Draft filledWith(int filler) {
        return new Draft(
                colours.stream()
                        .map(colour -> colour == EMPTY ? filler : colour)
                        .toList(),
                keys);
    }

    /** Returns this draft with the same key pegs, but with only the pegs whose slots pass the test. */
    public Draft keeping(IntPredicate slots) {
        return new Draft(
                IntStream.range(0, colours.size())
                        .mapToObj(slot -> slots.test(slot) ? colours.get(slot) : EMPTY)
                        .toList(),
                keys);
    }

    /**
     * Returns this draft adapted to the rules. It drops the pegs whose colours the board lacks, and the counts that the
     * rules do not give.
     */
    public Draft within(Rules rules) {
        return keeping(slot -> colours.get(slot) < rules.colours()).with(keys.within(rules));
    }

    /** Returns this draft without its key pegs if it has any, and otherwise without its last peg. */
    public Draft shortened() {
        int last = IntStream.range(0, colours.size())
                .filter(slot -> colours.get(slot) != EMPTY)
                .max()
                .orElse(0);
        return keys.isBlank() ? with(last, EMPTY) : withoutKeys();
    }

    public int filled() {
        return colours.size() - Collections.frequency(colours, EMPTY);
    }
}
