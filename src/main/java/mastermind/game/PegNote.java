package mastermind.game;

import java.util.Optional;

/**
 * This is what a player can say of a peg in a played row. It is kept as ordinary notes, so a hint checks it, and it
 * shows on every peg that it is true of.
 */
public enum PegNote {
    IN_PLACE,
    MISPLACED,
    OUT,
    NONE;

    /** Returns what the notes say of this colour in this slot. */
    public static PegNote of(Notes notes, Notes.Cell cell) {
        Optional<Notes.Mark> inSlot = notes.at(cell);
        Optional<Notes.Mark> anywhere = notes.at(new Notes.Cell(Notes.ANY_SLOT, cell.colour()));
        if (inSlot.equals(Optional.of(Notes.Mark.SURE))) {
            return IN_PLACE;
        }
        return anywhere.map(mark -> mark == Notes.Mark.CROSSED ? OUT : inSlot.isPresent() ? MISPLACED : NONE)
                .orElse(NONE);
    }

    /** Returns the notes with this said of the colour in the slot. */
    public Notes writtenInto(Notes notes, Notes.Cell cell) {
        Notes.Cell anywhere = new Notes.Cell(Notes.ANY_SLOT, cell.colour());
        Optional<Notes.Mark> sure = Optional.of(Notes.Mark.SURE);
        Optional<Notes.Mark> crossed = Optional.of(Notes.Mark.CROSSED);
        return switch (this) {
            case IN_PLACE -> notes.with(cell, sure).with(anywhere, sure);
            case MISPLACED -> notes.with(cell, crossed).with(anywhere, sure);
            case OUT -> notes.with(cell, Optional.empty()).with(anywhere, crossed);
            case NONE -> notes.with(cell, Optional.empty()).with(anywhere, Optional.empty());
        };
    }
}
