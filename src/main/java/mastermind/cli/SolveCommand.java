package mastermind.cli;

import mastermind.game.Game;
import mastermind.solver.Solver;
import mastermind.solver.search.Budget;
import picocli.CommandLine.Command;

@Command(name = "solve")
final class SolveCommand extends PositionCommand {
    @Override
    Answer answer(Game game, Budget budget) {
        return Solver.smallestCode(game.clues(), budget)
                .map(game.pegSet()::of)
                .map(code -> new Answer(code, new Json.Consistent(Json.CONSISTENT, code, null)))
                .orElse(Answer.CHEATING);
    }
}
