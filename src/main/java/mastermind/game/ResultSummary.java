package mastermind.game;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.Collectors;
import mastermind.rules.Board;

/** The results for one board and code-maker, aided or not. The histogram counts wins by their number of guesses. */
public record ResultSummary(Board board, Maker maker, boolean aided, int games, Map<Integer, Integer> histogram) {
    private static final Comparator<ResultSummary> ORDER = Comparator.comparing(ResultSummary::aided)
            .thenComparing(summary -> summary.board().codeCount())
            .thenComparing(ResultSummary::maker);

    public static List<ResultSummary> of(List<Result> results) {
        Map<List<?>, List<Result>> groups = results.stream()
                .collect(Collectors.groupingBy(result -> List.of(result.board(), result.maker(), result.aided())));
        return groups.values().stream()
                .map(ResultSummary::ofGroup)
                .sorted(ORDER)
                .toList();
    }

    private static ResultSummary ofGroup(List<Result> group) {
        Map<Integer, Integer> histogram = new TreeMap<>();
        group.stream().filter(Result::won).forEach(result -> histogram.merge(result.guesses(), 1, Integer::sum));
        Result any = group.get(0);
        return new ResultSummary(
                any.board(), any.maker(), any.aided(), group.size(), Collections.unmodifiableMap(histogram));
    }

    /** Over the games that were won, if any was. */
    public OptionalDouble meanGuesses() {
        long total = histogram.entrySet().stream()
                .mapToLong(bar -> (long) bar.getKey() * bar.getValue())
                .sum();
        return histogram.isEmpty() ? OptionalDouble.empty() : OptionalDouble.of(total / (double) wins());
    }

    public int wins() {
        return histogram.values().stream().mapToInt(games -> games).sum();
    }
}
