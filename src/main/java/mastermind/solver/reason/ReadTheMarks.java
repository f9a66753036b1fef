package mastermind.solver.reason;

import java.util.Optional;
import java.util.stream.Stream;
import mastermind.rules.Marks;

/**
 * This technique reads a row of marks, in which each mark belongs to one peg. The marks of one kind make one step, and
 * so do the marks of a colour that the row repeats.
 */
final class ReadTheMarks {
    private ReadTheMarks() {}

    static Stream<Step> in(Situation now, ScoredRow row) {
        if (!row.clue.feedback().isMarks()) {
            return Stream.of();
        }
        Marks marks = row.clue.feedback().marks();
        int marked = marks.blacks() | marks.whites();
        int absent = Slots.where(marks.slots(), slot -> (row.slotsOf(row.colour(slot)) & marked) == 0);
        int single = Slots.where(marks.slots(), slot -> row.copies(row.colour(slot)) == 1);
        Stream<Optional<Step>> byKind = Stream.of(
                step(now, row, marks.blacks(), Form.BLACK_MARKS, Term.slots(marks.blacks())),
                step(now, row, absent, Form.NO_MARKS, row.pegs(absent)),
                step(now, row, marks.whites() & single, Form.WHITE_MARKS, row.pegs(marks.whites() & single)));
        Stream<Optional<Step>> repeated = row.colours(row.all & ~single & ~absent & ~marks.blacks())
                .distinct()
                .mapToObj(colour -> {
                    int own = row.slotsOf(colour);
                    return step(
                            now,
                            row,
                            own & ~marks.blacks(),
                            Form.MARKS_OF_ONE_COLOUR,
                            row.pegs(own),
                            Term.number(Slots.count(own & marks.blacks())),
                            Term.number(Slots.count(own & marks.whites())));
                });
        return Stream.concat(byKind, repeated).flatMap(Optional::stream);
    }

    private static Optional<Step> step(Situation now, ScoredRow row, int slots, Form form, Term... terms) {
        return now.argue(Technique.READ_THE_MARKS, row)
                .say(
                        form,
                        Stream.concat(Stream.of(Term.row(row)), Stream.of(terms))
                                .toArray(Term[]::new))
                .gives(Slots.in(slots).boxed().flatMap(slot -> row.clue.factsAt(slot, now.rules)));
    }
}
