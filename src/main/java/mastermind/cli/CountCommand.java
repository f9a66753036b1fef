package mastermind.cli;

import mastermind.game.Game;
import mastermind.solver.count.Count;
import mastermind.solver.lies.LieCounter;
import mastermind.solver.search.Budget;
import mastermind.wording.CountWords;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "count")
final class CountCommand extends PositionCommand {
    @Mixin
    LiesOption lies = new LiesOption();

    @Override
    void checkOptions() {
        lies.check();
    }

    @Override
    Answer answer(Game game, Budget budget) {
        budget.check();
        Count count = LieCounter.count(game.position(), lies.allowed, budget);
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
                        .noting(CountWords.sentence(count, lies.allowed));
    }
}
