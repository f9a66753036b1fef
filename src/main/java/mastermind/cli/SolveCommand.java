package mastermind.cli;

import mastermind.game.Game;
import mastermind.solver.lies.LieSolver;
import mastermind.solver.search.Budget;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "solve")
final class SolveCommand extends PositionCommand {
    @Mixin
    LiesOption lies = new LiesOption();

    @Override
    void checkOptions() {
        lies.check();
    }

    @Override
    Answer answer(Game game, Budget budget) {
        return LieSolver.smallest(game.position(), lies.allowed, budget)
                .map(game.pegSet()::of)
                .map(code -> new Answer(code, new Json.Consistent(Json.CONSISTENT, code, null)))
                .orElse(Answer.CHEATING);
    }
}
