package mastermind.cli;

import picocli.CommandLine.Command;
import mastermind.solver.search.Budget;
import mastermind.game.Game;

@Command(name = "solve")
final class SolveCommand extends PositionCommand {
    @Override
    Answer answer(Game game, Budget budget) {
        return smallest(game, budget);
    }
}
