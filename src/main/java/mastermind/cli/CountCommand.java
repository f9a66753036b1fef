package mastermind.cli;

import mastermind.game.Game;
import mastermind.solver.count.Count;
import mastermind.solver.search.Budget;
import mastermind.wording.CountWords;
import picocli.CommandLine.Command;

@Command(name = "count")
final class CountCommand extends LiesCommand {

    @Override
    Answer answer(Game game, Budget budget) {
        budget.check();
        Count count = candidates(game, budget).count();
        String codes = count.value().toString();
        return count.exact()
                ? new Answer(CountWords.plain(count), new Json.Count(codes, true, null, null, null))
                : new Answer(
                                CountWords.plain(count),
                                new Json.Count(
                                        codes,
                                        false,
                                        count.low().toString(),
                                        count.high().toString(),
                                        count.kind() == Count.Kind.AT_LEAST ? true : null))
                        .noting(CountWords.sentence(count, lies));
    }
}
