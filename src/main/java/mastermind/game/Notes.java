package mastermind.game;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.rules.RowIndex;
import mastermind.rules.Rules;

/**
 * This record holds the marks that the player makes for their own use, as on paper. Only a hint checks them.
 *
 * @param held the slots whose pegs are carried into the next row
 * @param flagged the rows that the player suspects of being the lie
 */
public record Notes(Map<Cell, Mark> marks, Set<Integer> held, Set<RowIndex> flagged) {
    /**
     * A cell is what one mark is about: a colour in one slot. In place of a slot it may have {@link #ANY_SLOT} or
     * {@link #TWICE}.
     */
    public record Cell(int slot, int colour) {
        public boolean isOn(Rules rules) {
            return slot < rules.pegs() && colour < rules.colours();
        }
    }

    public enum Mark {
        CROSSED,
        SURE
    }

    public static final int ANY_SLOT = -1;

    /** A cell with this slot is about the colour being in two or more slots. Crossing it out means "at most once". */
    public static final int TWICE = -2;

    public static final Notes NONE = new Notes(Map.of(), Set.of(), Set.of());

    public Notes {
        marks = Map.copyOf(marks);
        held = Set.copyOf(held);
        flagged = Set.copyOf(flagged);
    }

    public Optional<Mark> at(Cell cell) {
        return Optional.ofNullable(marks.get(cell));
    }

    /**
     * Returns the notes with the cell's next mark. An unmarked cell becomes crossed, then sure, then unmarked again.
     */
    public Notes cycled(Cell cell) {
        return with(
                cell,
                at(cell).isEmpty()
                        ? Optional.of(Mark.CROSSED)
                        : at(cell).filter(Mark.CROSSED::equals).map(crossed -> Mark.SURE));
    }

    public Notes with(Cell cell, Optional<Mark> mark) {
        Map<Cell, Mark> changed = new HashMap<>(marks);
        changed.compute(cell, (same, old) -> mark.orElse(null));
        return new Notes(changed, held, flagged);
    }

    public Notes withHeld(int slot, boolean isHeld) {
        Set<Integer> changed = new HashSet<>(held);
        changed.remove(slot);
        if (isHeld) {
            changed.add(slot);
        }
        return new Notes(marks, changed, flagged);
    }

    public Notes withFlag(RowIndex row, boolean isFlagged) {
        return new Notes(
                marks,
                held,
                Stream.concat(flagged.stream(), Stream.of(row))
                        .filter(each -> isFlagged || !each.equals(row))
                        .collect(Collectors.toSet()));
    }

    public Notes withoutFlags() {
        return new Notes(marks, held, Set.of());
    }

    public boolean suit(Game game) {
        return equals(within(game));
    }

    /** Returns the notes without those about slots, colours or rows that this game does not have. */
    public Notes within(Game game) {
        Rules rules = game.rules();
        Map<Cell, Mark> kept = new HashMap<>(marks);
        kept.keySet().removeIf(cell -> !cell.isOn(rules));
        return new Notes(
                kept,
                held.stream().filter(slot -> slot < rules.pegs()).collect(Collectors.toSet()),
                flagged.stream().filter(row -> row.value() < game.rows().size()).collect(Collectors.toSet()));
    }
}
