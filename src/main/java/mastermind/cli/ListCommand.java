package mastermind.cli;

import java.util.List;
import mastermind.game.Game;
import mastermind.rules.Code;
import mastermind.solver.search.Budget;
import mastermind.wording.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "list")
final class ListCommand extends LiesCommand {
    private static final int MOST_LISTED = 1_000_000;

    @Option(names = "--limit", paramLabel = "N", descriptionKey = "help.limit")
    int limit = 100;

    @Override
    void checkOptions() {
        super.checkOptions();
        if (limit < 1 || limit > MOST_LISTED) {
            throw new BadUsage(Words.text("cli.badLimit", MOST_LISTED));
        }
    }

    @Override
    Answer answer(Game game, Budget budget) {
        List<Code> found = candidates(game, budget).first(limit + 1);
        List<String> codes = found.stream().limit(limit).map(game.pegSet()::of).toList();
        boolean complete = found.size() <= limit;
        return new Answer(
                codes.isEmpty() ? Answer.CHEATING.lines() : codes,
                new Json.Codes(codes, complete),
                complete ? List.of() : List.of(Words.text("cli.moreCodes", limit)));
    }
}
