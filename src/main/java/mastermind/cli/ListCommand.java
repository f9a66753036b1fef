package mastermind.cli;

import java.util.List;
import mastermind.game.Game;
import mastermind.rules.Code;
import mastermind.solver.lies.LieSolver;
import mastermind.solver.search.Budget;
import mastermind.wording.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "list")
final class ListCommand extends PositionCommand {
    private static final int MOST_LISTED = 1_000_000;

    @Mixin
    LiesOption lies = new LiesOption();

    @Option(names = "--limit", paramLabel = "N", descriptionKey = "help.limit")
    int limit = 100;

    @Override
    void checkOptions() {
        lies.check();
        if (limit < 1 || limit > MOST_LISTED) {
            throw new BadUsage(Words.text("cli.badLimit", MOST_LISTED));
        }
    }

    @Override
    Answer answer(Game game, Budget budget) {
        List<Code> found = LieSolver.first(game.position(), lies.allowed, limit + 1, budget);
        List<String> codes = found.stream().limit(limit).map(game.pegSet()::of).toList();
        boolean complete = found.size() <= limit;
        return new Answer(
                codes.isEmpty() ? Answer.CHEATING.lines() : codes,
                new Json.Codes(codes, complete),
                complete ? List.of() : List.of(Words.text("cli.moreCodes", limit)));
    }
}
