package mastermind.cli;

import mastermind.game.Game;
import mastermind.solver.count.Count;
import mastermind.solver.count.Counter;
import mastermind.solver.search.Budget;
import mastermind.wording.CountWords;
import picocli.CommandLine.Command;

@Command(name = "count")
final class CountCommand extends PositionCommand {
    @Override
    Answer answer(Game game, Budget budget) {
        budget.check();
        Count count = Counter.count(game.clues(), budget);
        String codes = count.value().toString();
        return count.exact()
                ? new Answer(CountWords.plain(count), new Json.Count(codes, true, null, null))
                : new Answer(
                                CountWords.plain(count),
                                new Json.Count(
                                        codes,
                                        false,
                                        count.low().toString(),
                                        count.high().toString()))
                        .noting(CountWords.sentence(count));
    }
}
