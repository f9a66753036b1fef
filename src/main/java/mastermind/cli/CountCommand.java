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
        Answer answer = Answer.of(CountWords.plain(count))
                .with("count", count.value().toString())
                .with("exact", count.exact());
        return count.exact()
                ? answer
                : answer.with("low", count.low().toString())
                        .with("high", count.high().toString())
                        .noting(CountWords.sentence(count));
    }
}
