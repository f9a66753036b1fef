package mastermind.session.hint;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import mastermind.game.Notes;
import mastermind.rules.Fact;

/** This class turns notes into facts, and facts into notes. A note counts a colour's copies up to two. */
public final class NoteFacts {
    private NoteFacts() {}

    /** Returns the notes as facts. Those about whole colours come first, and the others follow by slot. */
    public static List<Fact> of(Notes notes) {
        return notes.marks().entrySet().stream()
                .map(note -> of(note.getKey(), note.getValue()))
                .sorted(Comparator.comparingInt(Fact::slot).thenComparingInt(Fact::colour))
                .toList();
    }

    public static Fact of(Notes.Cell cell, Notes.Mark mark) {
        Fact sure = cell.slot() < 0
                ? Fact.atLeast(cell.colour(), cell.slot() == Notes.TWICE ? 2 : 1)
                : Fact.holds(cell.slot(), cell.colour());
        return mark == Notes.Mark.SURE ? sure : sure.opposite();
    }

    /** Returns as much of the fact as a note can say. */
    static Optional<Fact> notable(Fact fact) {
        return switch (fact.kind()) {
            case HOLDS, LACKS -> Optional.of(fact);
            case AT_LEAST -> Optional.of(Fact.atLeast(fact.colour(), Math.min(2, fact.copies())));
            case AT_MOST -> Optional.of(fact).filter(ceiling -> ceiling.copies() < 2);
        };
    }

    public static Notes with(Notes notes, List<Fact> facts) {
        List<Fact> noted = of(notes);
        Notes changed = notes;
        for (Fact fact : facts) {
            if (notable(fact)
                    .filter(said -> noted.stream().noneMatch(note -> note.implies(said)))
                    .isPresent()) {
                boolean sure = fact.kind() == Fact.Kind.HOLDS || fact.kind() == Fact.Kind.AT_LEAST;
                changed = changed.with(cellOf(fact), Optional.of(sure ? Notes.Mark.SURE : Notes.Mark.CROSSED));
            }
        }
        return changed;
    }

    public static Notes without(Notes notes, Fact fact) {
        return notes.with(cellOf(fact), Optional.empty());
    }

    public static Notes.Cell cellOf(Fact fact) {
        boolean aboutPresence = fact.isOut() || fact.opposite().isOut();
        return new Notes.Cell(
                fact.isAboutSlot() ? fact.slot() : aboutPresence ? Notes.ANY_SLOT : Notes.TWICE, fact.colour());
    }
}
