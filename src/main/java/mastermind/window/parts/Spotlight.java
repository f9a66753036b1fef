package mastermind.window.parts;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.game.Game;
import mastermind.game.Notes;
import mastermind.game.PegNote;
import mastermind.rules.Fact;
import mastermind.rules.RowIndex;
import mastermind.solver.reason.Step;
import mastermind.solver.reason.Technique;

/**
 * A spotlight holds the rows that a card speaks of, and the pegs in them, so that the board can light them.
 *
 * @param pencilled what is supposed, and what would follow from it
 * @param notes the player's notes, which show on the played pegs
 */
public record Spotlight(Set<RowIndex> rows, Set<Place> pegs, List<Fact> pencilled, Notes notes) {
    public record Place(RowIndex row, int slot) {}

    public static final Spotlight NONE = new Spotlight(Set.of(), Set.of(), List.of(), Notes.NONE);

    public static Spotlight onClues(Game game, List<Integer> clues) {
        return onPegs(game, clues, List.of());
    }

    /**
     * A step lights the pegs that it concludes something of, and a contradiction those that cause it. A supposition is
     * pencilled in.
     */
    public static Spotlight onStep(Game game, Step step) {
        if (step.technique() == Technique.SUPPOSE) {
            return onClues(game, step.rows()).pencilling(List.of(step.supposed()));
        }
        Step main = step.parts().get(0);
        Spotlight concluded = onPegs(game, step.rows(), main.isContradiction() ? main.given() : main.gives());
        return concluded.pegs().isEmpty() ? onPegs(game, step.rows(), main.given()) : concluded;
    }

    /** Returns a spotlight on these clues, and on those of their pegs that the facts are about. */
    public static Spotlight onPegs(Game game, List<Integer> clues, List<Fact> facts) {
        Set<RowIndex> rows = clues.stream().map(game.clueRows()::get).collect(Collectors.toUnmodifiableSet());
        return new Spotlight(
                rows,
                rows.stream()
                        .flatMap(row -> IntStream.range(0, game.rules().pegs())
                                .filter(slot -> facts.stream()
                                        .anyMatch(fact -> isAbout(
                                                fact,
                                                slot,
                                                game.row(row).clue().guess().colourAt(slot))))
                                .mapToObj(slot -> new Place(row, slot)))
                        .collect(Collectors.toUnmodifiableSet()),
                List.of(),
                Notes.NONE);
    }

    private static boolean isAbout(Fact fact, int slot, int colour) {
        return fact.colour() == colour && (!fact.isAboutSlot() || fact.slot() == slot);
    }

    public Spotlight pencilling(List<Fact> supposed) {
        return new Spotlight(rows, supposed.isEmpty() ? pegs : Set.of(), List.copyOf(supposed), notes);
    }

    public Spotlight with(Notes own) {
        return new Spotlight(rows, pegs, pencilled, own);
    }

    /**
     * Returns the marks for a peg of a played row. Under a supposition, a peg that would earn a key peg is ringed in
     * pencil, and a peg whose colour would be out is crossed.
     */
    public Set<PegMark> marksOn(RowIndex row, int slot, int colour) {
        Set<PegMark> marks = EnumSet.noneOf(PegMark.class);
        if (pegs.contains(new Place(row, slot))) {
            marks.add(PegMark.LIT);
        }
        switch (PegNote.of(notes, new Notes.Cell(slot, colour))) {
            case IN_PLACE -> marks.add(PegMark.SURE);
            case MISPLACED -> marks.add(PegMark.MISPLACED);
            case OUT -> marks.add(PegMark.DIMMED);
            case NONE -> {}
        }
        pencilled.stream()
                .filter(fact -> rows.contains(row)
                        && isAbout(fact, slot, colour)
                        && (fact.isOut() || fact.implies(Fact.in(colour))))
                .forEach(fact -> marks.add(fact.isOut() ? PegMark.CROSSED : PegMark.PENCILLED));
        return marks;
    }

    /**
     * Returns the fact to pencil into a slot: the colour that it would hold, or else the one that it is supposed to
     * lack.
     */
    public Optional<Fact> pencilledIn(int slot) {
        return Stream.concat(
                        pencilled.stream().filter(fact -> fact.kind() == Fact.Kind.HOLDS),
                        pencilled.stream().limit(1))
                .filter(fact -> fact.slot() == slot)
                .findFirst();
    }
}
