package mastermind.window.review;

import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.game.Maker;
import mastermind.game.Opponent;
import mastermind.game.Progress;
import mastermind.game.Result;
import mastermind.rules.Rules;
import mastermind.window.parts.CardWriter;
import mastermind.window.parts.Part;
import mastermind.window.parts.Shared;
import mastermind.wording.Names;

/**
 * This page shows the statistics of the games in Play. It opens with the totals, and can be narrowed to a board, a
 * maker or games without help.
 */
public final class StatisticsPage extends CardWriter {
    private static final int MOST_LOSSES_SHOWN = 60;

    private Optional<Rules> board = Optional.empty();
    private Optional<Opponent> maker = Optional.empty();
    private boolean withoutHelp;

    public StatisticsPage(Shared shared) {
        super(shared, "statistics");
        shared.recorder().reload();
    }

    @Override
    protected void write() {
        List<Result> all = shared.progress().games();
        title("statistics.title");
        closedBy(navigation::close);
        body.add(flow(List.of(
                menu(
                        "board",
                        orAll(all.stream().map(Result::rules).sorted(Comparator.comparing(Rules::codeCount))),
                        board,
                        each -> each.map(Names::board).orElse(text("statistics.allBoards")),
                        chosen -> board = chosen),
                menu(
                        "maker",
                        orAll(all.stream().flatMap(result -> result.opponent().stream())),
                        maker,
                        each -> each.map(one -> textOf("opponent", (Maker) one)).orElse(text("statistics.allMakers")),
                        chosen -> maker = chosen),
                button("statistics.noHelp", () -> withoutHelp = !withoutHelp).tickedIf(withoutHelp))));
        List<Result> games = all.stream()
                .filter(result -> board.stream().allMatch(result.rules()::equals)
                        && (maker.isEmpty() || maker.equals(result.opponent()))
                        && !(withoutHelp && result.aided()))
                .toList();
        if (games.isEmpty()) {
            say("statistics.none");
        } else {
            totals(games);
            losses(games.stream()
                    .flatMap(result -> result.lost().stream().boxed())
                    .toList());
        }
    }

    private static <T> List<Optional<T>> orAll(Stream<T> values) {
        return Stream.concat(Stream.of(Optional.<T>empty()), values.distinct().map(Optional::of))
                .toList();
    }

    private void totals(List<Result> games) {
        List<Result> wins = games.stream().filter(Result::won).toList();
        IntSummaryStatistics guesses = wins.stream().mapToInt(Result::guesses).summaryStatistics();
        long finished = games.stream().filter(Result::finished).count();
        body.add(new Part.Table(
                5,
                true,
                "",
                List.of(
                        counted(finished, "statistics.games"),
                        counted(wins.size(), "statistics.wins"),
                        figure(
                                wins.isEmpty() ? "–" : text("statistics.mean", guesses.getAverage()),
                                text("statistics.meanCaption")),
                        counted(Progress.winsInARow(games), "statistics.inARow"),
                        counted(games.size() - finished, "statistics.unfinished"))));
        body.add(table(
                3,
                IntStream.rangeClosed(guesses.getMin(), guesses.getMax())
                        .boxed()
                        .flatMap(rows -> {
                            List<Result> alike = wins.stream()
                                    .filter(win -> win.guesses() == rows)
                                    .toList();
                            return Stream.of(
                                    muted(text("statistics.guesses", rows)),
                                    new Part.Bar(alike.size() / (double) wins.size()),
                                    plain(text(
                                            "statistics.withHelp",
                                            alike.size(),
                                            alike.stream().filter(Result::aided).count())));
                        })
                        .toList()));
    }

    private Part counted(long count, String caption) {
        return figure(text("count.number", count), text(caption, count));
    }

    private void losses(List<Double> lost) {
        if (lost.size() > 1) {
            say("statistics.lost");
            body.add(new Part.Curve(Progress.latest(lost, MOST_LOSSES_SHOWN)));
        }
    }
}
