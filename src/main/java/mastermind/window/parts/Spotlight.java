package mastermind.window.parts;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.game.Game;
import mastermind.rules.Fact;
import mastermind.rules.RowIndex;
import mastermind.solver.reason.Step;
import mastermind.solver.reason.Technique;

/**
 * A spotlight holds the rows that a card speaks of, and the pegs in them, so that the board can light them.
 *
 * @param pencilled what is supposed, and what would follow from it
 * @param faded the colours that the player has crossed out
 */
public record Spotlight(Set<RowIndex> rows, Set<Place> pegs, List<Fact> pencilled, Set<Integer> faded) {
    public record Place(RowIndex row, int slot) {}

    public static final Spotlight NONE = new Spotlight(Set.of(), Set.of(), List.of(), Set.of());

    public static Spotlight onClues(Game game, List<Integer> clues) {
        return onPegs(game, clues, List.of());
    }

    /**
     * A step lights the pegs that it concludes something of, and a contradiction those that cause it. A supposition is
     * pencilled in.
     */
    public static Spotlight onStep(Game game, Step step) {
        if (step.technique() == Technique.SUPPOSE) {
            List<Fact> pencilled = Stream.concat(
                            Stream.of(step.supposed()),
                            step.inner().stream()
                                    .flatMap(inner -> inner.parts().stream())
                                    .flatMap(part -> part.gives().stream()))
                    .toList();
            return new Spotlight(onClues(game, step.rows()).rows(), Set.of(), pencilled, Set.of());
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
                Set.of());
    }

    private static boolean isAbout(Fact fact, int slot, int colour) {
        return fact.colour() == colour && (!fact.isAboutSlot() || fact.slot() == slot);
    }

    public Spotlight fading(Set<Integer> colours) {
        return new Spotlight(rows, pegs, pencilled, colours);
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
        if (faded.contains(colour)) {
            marks.add(PegMark.DIMMED);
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
