package mastermind.cli;

import mastermind.game.Game;
import mastermind.solver.search.Budget;
import picocli.CommandLine.Command;

@Command(name = "solve")
final class SolveCommand extends PositionCommand {
    @Override
    Answer answer(Game game, Budget budget) {
        return smallest(game, budget);
    }
}
