package mastermind.cli;

import mastermind.game.Game;
import mastermind.solver.search.Budget;
import picocli.CommandLine.Command;

@Command(name = "solve")
final class SolveCommand extends LiesCommand {

    @Override
    Answer answer(Game game, Budget budget) {
        return candidates(game, budget)
                .smallest()
                .map(game.pegSet()::of)
                .map(code -> new Answer(code, new Json.Consistent(Json.CONSISTENT, code, null, null, null)))
                .orElse(Answer.CHEATING);
    }
}
