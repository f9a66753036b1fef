package mastermind.cli;

import java.util.AbstractList;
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
    boolean hasLongAnswers() {
        return true;
    }

    @Override
    int mostWaiting() {
        return Math.min(InOrder.MOST_WAITING, MOST_LISTED / 2 / limit);
    }

    @Override
    Answer answer(Game game, Budget budget) {
        List<Code> found = candidates(game, budget).first(limit + 1);
        boolean complete = found.size() <= limit;
        // A million codes fit in memory but their text may not, so each code is turned into text only as it is printed.
        List<String> codes = new AbstractList<>() {
            @Override
            public String get(int at) {
                return game.pegSet().of(found.get(at));
            }

            @Override
            public int size() {
                return Math.min(limit, found.size());
            }
        };
        return new Answer(codes.isEmpty() ? Answer.CHEATING.lines() : codes, new Json.Codes(codes, complete))
                .noting(complete ? "" : Words.text("cli.moreCodes", limit));
    }
}
