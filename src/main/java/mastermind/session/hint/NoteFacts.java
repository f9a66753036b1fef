package mastermind.session.hint;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import mastermind.game.Notes;
import mastermind.rules.Fact;

/** Notes as facts, and back. A note can say that a colour is in the code, but not how often. */
public final class NoteFacts {
    private NoteFacts() {}

    /** Those about whole colours first, and then by slot. */
    public static List<Fact> of(Notes notes) {
        return notes.marks().entrySet().stream()
                .map(note -> of(note.getKey(), note.getValue()))
                .sorted(Comparator.comparingInt(Fact::slot).thenComparingInt(Fact::colour))
                .toList();
    }

    public static Fact of(Notes.Cell cell, Notes.Mark mark) {
        Fact sure = cell.slot() == Notes.ANY_SLOT ? Fact.in(cell.colour()) : Fact.holds(cell.slot(), cell.colour());
        return mark == Notes.Mark.SURE ? sure : sure.opposite();
    }

    /** As much of the fact as a note can say. */
    static Optional<Fact> notable(Fact fact) {
        return switch (fact.kind()) {
            case HOLDS, LACKS -> Optional.of(fact);
            case AT_LEAST -> Optional.of(Fact.in(fact.colour()));
            case AT_MOST -> Optional.of(fact).filter(Fact::isOut);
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
        return new Notes.Cell(fact.isAboutSlot() ? fact.slot() : Notes.ANY_SLOT, fact.colour());
    }
}
