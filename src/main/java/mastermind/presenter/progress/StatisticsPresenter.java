package mastermind.presenter.progress;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.game.Opponent;
import mastermind.game.Progress;
import mastermind.game.Result;
import mastermind.presenter.state.Choice;
import mastermind.rules.Rules;
import mastermind.session.Recorder;
import mastermind.watch.Variable;
import mastermind.watch.Watched;
import mastermind.wording.Names;
import mastermind.wording.Words;

/** The statistics of the games in Play. They open with the totals, and can be narrowed. */
public final class StatisticsPresenter {
    /** An empty board or maker stands for all. */
    public record Filter(Optional<Rules> board, Optional<Opponent> maker, boolean unaidedOnly) {
        static final Filter ALL = new Filter(Optional.empty(), Optional.empty(), false);
    }

    public record Figure(String value, String caption) {}

    /** Each choice is the filter that choosing it leads to. {@code lost} is for each of the latest games that has a figure. */
    public record State(
            List<Choice<Filter>> boards,
            List<Choice<Filter>> makers,
            List<Choice<Filter>> help,
            List<Figure> figures,
            List<Bar> wins,
            List<Double> lost,
            String lostNote) {}

    private static final int MOST_LOSSES_SHOWN = 60;
    private static final int GAMES_IN_A_TREND = 10;

    public final Watched<State> state;

    private final Variable<Filter> filter = new Variable<>(Filter.ALL);
    private final Recorder recorder;

    public StatisticsPresenter(Recorder recorder) {
        this.recorder = recorder;
        state = recorder.progress.combine(filter, StatisticsPresenter::view);
    }

    public void open() {
        filter.set(Filter.ALL);
        recorder.reload();
    }

    public void narrow(Filter chosen) {
        filter.set(chosen);
    }

    private static State view(Progress all, Filter now) {
        Progress chosen = new Progress(all.games().stream()
                .filter(result -> now.board().stream().allMatch(result.rules()::equals)
                        && (now.maker().isEmpty() || now.maker().equals(result.opponent()))
                        && !(now.unaidedOnly() && result.aided()))
                .toList());
        List<Result> games = chosen.games();
        List<Double> lost =
                games.stream().flatMap(game -> game.lost().stream().boxed()).toList();
        Stream<Rules> boards = all.games().stream().map(Result::rules).sorted(Comparator.comparing(Rules::codeCount));
        return new State(
                choices(
                        boards,
                        Words.text("statistics.allBoards"),
                        Names::board,
                        board -> new Filter(board, now.maker(), now.unaidedOnly()),
                        now),
                choices(
                        Mode.BREAK.opponents().stream()
                                .filter(maker -> all.all().stream()
                                        .anyMatch(result -> result.opponent().equals(Optional.of(maker)))),
                        Words.text("statistics.allMakers"),
                        maker -> Words.of("maker.name", (Maker) maker),
                        maker -> new Filter(now.board(), maker, now.unaidedOnly()),
                        now),
                choices(
                        Stream.of(true),
                        Words.text("statistics.anyHelp"),
                        only -> Words.text("statistics.noHelp"),
                        only -> new Filter(now.board(), now.maker(), only.isPresent()),
                        now),
                figures(chosen),
                Bar.ofGuesses(games),
                Progress.latest(lost, MOST_LOSSES_SHOWN),
                trend(lost));
    }

    private static <T> List<Choice<Filter>> choices(
            Stream<T> values, String all, Function<T, String> label, Function<Optional<T>, Filter> chosen, Filter now) {
        return Stream.concat(Stream.of(Optional.<T>empty()), values.distinct().map(Optional::of))
                .map(value -> new Choice<>(
                        chosen.apply(value),
                        value.map(label).orElse(all),
                        chosen.apply(value).equals(now)))
                .toList();
    }

    private static List<Figure> figures(Progress chosen) {
        long games = chosen.games().stream().filter(Result::finished).count();
        IntSummaryStatistics wins = chosen.games().stream()
                .filter(Result::won)
                .mapToInt(Result::guesses)
                .summaryStatistics();
        long unfinished =
                chosen.all().stream().filter(result -> !result.finished()).count();
        List<Figure> figures = new ArrayList<>(List.of(counted(games, "statistics.games", 0)));
        if (games > 0) {
            figures.add(counted(wins.getCount(), "statistics.wins", wins.getCount() / (double) games));
        }
        if (wins.getCount() > 0) {
            figures.add(
                    new Figure(Words.text("statistics.mean", wins.getAverage()), Words.text("statistics.meanCaption")));
        }
        if (games > 0) {
            figures.add(counted(Progress.winsInARow(chosen.games()), "statistics.inARow", 0));
        }
        if (unfinished > 0) {
            figures.add(counted(unfinished, "statistics.unfinished", 0));
        }
        return List.copyOf(figures);
    }

    private static Figure counted(long count, String caption, double share) {
        return new Figure(Words.text("count.number", count), Words.text(caption, count, share));
    }

    private static String trend(List<Double> lost) {
        if (lost.isEmpty()) {
            return Words.text("statistics.noLosses");
        }
        List<Double> latest = Progress.latest(lost, GAMES_IN_A_TREND);
        List<Double> earlier = lost.subList(0, lost.size() - latest.size());
        return Words.sentences(
                Words.text("statistics.lostLately", mean(latest), latest.size()),
                earlier.isEmpty() ? "" : Words.text("statistics.lostBefore", mean(earlier)));
    }

    private static double mean(List<Double> values) {
        return values.stream().mapToDouble(value -> value).average().orElseThrow();
    }
}
