package mastermind.presenter.progress;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.game.Level;
import mastermind.game.Result;
import mastermind.wording.Words;

/** One bar of a histogram: the wins without help and with it. The {@code current} one holds the game in view. */
public record Bar(String label, int unaided, int aided, boolean current) {
    /** The wins by their number of guesses, with no gap from the fewest to the most. */
    static List<Bar> ofGuesses(List<Result> games, OptionalLong current) {
        List<Result> wins = games.stream().filter(Result::won).toList();
        IntSummaryStatistics range = wins.stream().mapToInt(Result::guesses).summaryStatistics();
        return IntStream.rangeClosed(range.getMin(), range.getMax())
                .mapToObj(guesses -> of(
                        Words.text("statistics.guesses", guesses),
                        wins.stream().filter(win -> win.guesses() == guesses).toList(),
                        current))
                .toList();
    }

    /** The puzzles that were solved, by level. */
    static List<Bar> ofLevels(List<Result> puzzles, OptionalLong current) {
        return Stream.concat(Stream.of(Level.values()).map(Optional::of), Stream.of(Optional.<Level>empty()))
                .filter(level -> level.isPresent()
                        || puzzles.stream()
                                .anyMatch(puzzle ->
                                        puzzle.won() && puzzle.opponent().isEmpty()))
                .map(level -> of(
                        level.map(graded -> Words.of("level.name", graded)).orElse(Words.text("statistics.ungraded")),
                        puzzles.stream()
                                .filter(puzzle -> puzzle.won()
                                        && level.equals(puzzle.opponent().map(Level.class::cast)))
                                .toList(),
                        current))
                .toList();
    }

    private static Bar of(String label, List<Result> wins, OptionalLong current) {
        int helped = (int) wins.stream().filter(Result::aided).count();
        return new Bar(
                label,
                wins.size() - helped,
                helped,
                wins.stream().anyMatch(win -> current.equals(OptionalLong.of(win.id()))));
    }

    public int total() {
        return unaided + aided;
    }

    public String figure() {
        String count = aided == 0 ? String.valueOf(unaided) : Words.text("statistics.withHelp", total(), aided);
        return current ? Words.text("statistics.thisOne", count) : count;
    }
}
