package mastermind.cli;

import java.util.List;
import java.util.Optional;
import mastermind.game.Game;
import mastermind.solver.lies.Luck;
import mastermind.solver.search.Budget;
import mastermind.wording.LuckWords;
import mastermind.wording.Words;
import picocli.CommandLine.Command;

/**
 * This command takes the games of a text as played against one maker, and prints after each how much their luck
 * suggests that the maker dodges.
 */
@Command(name = "audit")
final class AuditCommand extends PositionCommand {
    /**
     * The evidence of one game travels in the place of its JSON, until its turn comes to be added. It is empty if no
     * code fits.
     */
    private record Weighed(Optional<Luck> luck) {}

    private Luck soFar = Luck.NONE;

    @Override
    Answer answer(Game game, Budget budget) {
        return new Answer(List.of(), new Weighed(Luck.of(game.position(), budget)));
    }

    @Override
    Answer inTurn(Answer answer) {
        if (!(answer.json() instanceof Weighed game)) {
            return answer;
        }
        soFar = game.luck().map(soFar::and).orElse(soFar);
        double odds = Json.rounded(soFar.odds());
        if (game.luck().isEmpty()) {
            return new Answer(Words.text("luck.leftOut"), new Json.Audit(Json.CHEATING, odds, null, null));
        }
        return new Answer(
                Words.sentences(
                        Words.text(soFar.isSuspicious() ? "cli.suspicious" : "cli.ordinary"), LuckWords.odds(soFar)),
                new Json.Audit(Json.CONSISTENT, odds, soFar.isSuspicious(), soFar.exact() ? null : false));
    }
}
