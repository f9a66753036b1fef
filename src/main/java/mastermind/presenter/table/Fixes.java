package mastermind.presenter.table;

import java.util.List;
import mastermind.game.Game;
import mastermind.notation.Alphabets;
import mastermind.presenter.state.Choice;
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
                fix, Alphabets.widened(game.symbols(), fix.applyTo(game.board()).colours()));
    }
}
