package mastermind.presenter.state;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import mastermind.game.Game;
import mastermind.rules.RowIndex;

/** What the panel's text speaks of: these rows, and in them the pegs of these colours. */
public record Spotlight(Set<RowIndex> rows, Set<Integer> colours) {
    public static final Spotlight NONE = new Spotlight(Set.of(), Set.of());

    public static Spotlight onClues(Game game, List<Integer> clues, List<Integer> colours) {
        return new Spotlight(
                clues.stream().map(game.clueRows()::get).collect(Collectors.toUnmodifiableSet()), Set.copyOf(colours));
    }

    public Spotlight or(Spotlight other) {
        return equals(NONE) ? other : this;
    }
}
