package mastermind.presenter.state;

import java.util.List;
import mastermind.game.Alphabets;
import mastermind.game.Game;
import mastermind.rules.RuleFix;
import mastermind.wording.Words;

/** Changes of the rules, as the board and the explanation both offer them. */
public final class Fixes {
    private Fixes() {}

    public static List<Choice> choices(List<RuleFix> fixes) {
        return fixes.stream()
                .map(fix -> new Choice(fix.name(), Words.of("fix.action", fix), false))
                .toList();
    }

    public static Game applied(RuleFix fix, Game game) {
        return game.fixed(
                fix, Alphabets.widened(game.pegSet(), fix.applyTo(game.board()).colours()));
    }
}
