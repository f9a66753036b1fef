package mastermind.presenter.state;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mastermind.game.Game;
import mastermind.rules.Fact;
import mastermind.rules.RowIndex;
import mastermind.solver.reason.Step;

/** What the panel's text speaks of: these rows, and in them these pegs. */
public record Spotlight(Set<RowIndex> rows, Set<Place> pegs) {
    public record Place(RowIndex row, int slot) {}

    public static final Spotlight NONE = new Spotlight(Set.of(), Set.of());

    public static Spotlight onClues(Game game, List<Integer> clues) {
        return onPegs(game, clues, List.of());
    }

    /** A step lights the pegs that it concludes something of, and a contradiction those that cause it. */
    public static Spotlight onStep(Game game, Step step) {
        List<Fact> facts = step.isContradiction() ? step.given() : step.gives();
        Spotlight concluded = onPegs(game, step.rows(), facts);
        return concluded.pegs().isEmpty() ? onPegs(game, step.rows(), step.given()) : concluded;
    }

    /** The pegs of these clues that the facts are about. */
    public static Spotlight onPegs(Game game, List<Integer> clues, List<Fact> facts) {
        Set<RowIndex> rows = clues.stream().map(game.clueRows()::get).collect(Collectors.toUnmodifiableSet());
        return new Spotlight(
                rows,
                rows.stream()
                        .flatMap(row -> IntStream.range(0, game.rules().pegs())
                                .filter(slot -> facts.stream()
                                        .anyMatch(fact -> fact.colour()
                                                        == game.row(row)
                                                                .clue()
                                                                .guess()
                                                                .colourAt(slot)
                                                && (!fact.isAboutSlot() || fact.slot() == slot)))
                                .mapToObj(slot -> new Place(row, slot)))
                        .collect(Collectors.toUnmodifiableSet()));
    }

    public boolean lights(RowIndex row, int slot) {
        return pegs.contains(new Place(row, slot));
    }
}
