package mastermind.presenter.progress;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.Stream;
import mastermind.game.Maker;
import mastermind.game.Progress;
import mastermind.game.PuzzleResult;
import mastermind.game.Result;
import mastermind.presenter.state.Choice;
import mastermind.rules.Rules;
import mastermind.session.Recorder;
import mastermind.watch.Variable;
import mastermind.watch.Watched;
import mastermind.wording.Names;
import mastermind.wording.Words;

/** The statistics. They open with the totals, and can be narrowed. */
public final class StatisticsPresenter {
    /** An empty board or maker stands for all. */
    public record Filter(Optional<Rules> board, Optional<Maker> maker, boolean unaidedOnly) {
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
            String lostNote,
            List<Bar> puzzles) {}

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
        List<Result> games = all.games().stream()
                .filter(game -> now.board().stream().allMatch(game.rules()::equals)
                        && now.maker().stream().allMatch(game.maker()::equals)
                        && !(now.unaidedOnly() && game.aided()))
                .toList();
        List<PuzzleResult> puzzles = all.puzzles().stream()
                .filter(puzzle ->
                        now.board().stream().allMatch(puzzle.rules()::equals) && !(now.unaidedOnly() && puzzle.aided()))
                .toList();
        List<Double> lost =
                games.stream().flatMap(game -> game.lost().stream().boxed()).toList();
        Stream<Rules> boards = Stream.concat(
                        all.games().stream().map(Result::rules),
                        all.puzzles().stream().map(PuzzleResult::rules))
                .sorted(Comparator.comparing(Rules::codeCount));
        return new State(
                choices(
                        boards,
                        Words.text("statistics.allBoards"),
                        Names::board,
                        board -> new Filter(board, now.maker(), now.unaidedOnly()),
                        now),
                choices(
                        all.games().stream().map(Result::maker).sorted(),
                        Words.text("statistics.allMakers"),
                        maker -> Words.of("maker.name", maker),
                        maker -> new Filter(now.board(), maker, now.unaidedOnly()),
                        now),
                choices(
                        Stream.of(true),
                        Words.text("statistics.anyHelp"),
                        only -> Words.text("statistics.noHelp"),
                        only -> new Filter(now.board(), now.maker(), only.isPresent()),
                        now),
                figures(games, puzzles),
                Bar.ofGuesses(games, OptionalLong.empty()),
                last(lost, MOST_LOSSES_SHOWN),
                trend(lost),
                Bar.ofLevels(puzzles, OptionalLong.empty()));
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

    private static List<Figure> figures(List<Result> games, List<PuzzleResult> puzzles) {
        IntSummaryStatistics wins =
                games.stream().filter(Result::won).mapToInt(Result::guesses).summaryStatistics();
        long solved = puzzles.stream().filter(PuzzleResult::solved).count();
        List<Figure> figures = new ArrayList<>(List.of(
                new Figure(Words.text("count.number", games.size()), Words.text("statistics.games", games.size()))));
        if (!games.isEmpty()) {
            figures.add(new Figure(
                    Words.text("count.number", wins.getCount()),
                    Words.text("statistics.wins", wins.getCount(), wins.getCount() / (double) games.size())));
        }
        if (wins.getCount() > 0) {
            figures.add(
                    new Figure(Words.text("statistics.mean", wins.getAverage()), Words.text("statistics.meanCaption")));
        }
        figures.add(new Figure(Words.text("count.number", solved), Words.text("statistics.puzzlesSolved", solved)));
        return List.copyOf(figures);
    }

    private static String trend(List<Double> lost) {
        if (lost.isEmpty()) {
            return Words.text("statistics.noLosses");
        }
        List<Double> latest = last(lost, GAMES_IN_A_TREND);
        List<Double> earlier = lost.subList(0, lost.size() - latest.size());
        return Words.sentences(
                Words.text("statistics.lostLately", mean(latest), latest.size()),
                earlier.isEmpty() ? "" : Words.text("statistics.lostBefore", mean(earlier)));
    }

    private static List<Double> last(List<Double> values, int most) {
        return values.subList(Math.max(0, values.size() - most), values.size());
    }

    private static double mean(List<Double> values) {
        return values.stream().mapToDouble(value -> value).average().orElseThrow();
    }
}
