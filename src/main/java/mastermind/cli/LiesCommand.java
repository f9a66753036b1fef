package mastermind.cli;

import mastermind.game.Game;
import mastermind.rules.Position;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.search.Budget;
import mastermind.wording.Words;
import picocli.CommandLine.Option;

/** This is the base of the commands that can allow for wrong rows. */
abstract class LiesCommand extends PositionCommand {
    @Option(names = "--lies", paramLabel = "K", descriptionKey = "help.lies")
    int lies;

    @Override
    void checkOptions() {
        if (lies < 0 || lies > Position.MAX_LIES) {
            throw new BadUsage(Words.text("cli.badLies", Position.MAX_LIES));
        }
    }

    Candidates candidates(Game game, Budget budget) {
        return Candidates.of(game.position().withLies(lies), budget);
    }
}
