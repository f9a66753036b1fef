package mastermind.presenter.progress;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import mastermind.game.Result;
import mastermind.wording.Words;

/** One bar of a histogram: the wins without help and with it. */
public record Bar(String label, int unaided, int aided) {
    /** The wins by their number of guesses, with no gap from the fewest to the most. */
    static List<Bar> ofGuesses(List<Result> games) {
        List<Result> wins = games.stream().filter(Result::won).toList();
        IntSummaryStatistics range = wins.stream().mapToInt(Result::guesses).summaryStatistics();
        return IntStream.rangeClosed(range.getMin(), range.getMax())
                .mapToObj(guesses -> of(
                        Words.text("statistics.guesses", guesses),
                        wins.stream().filter(win -> win.guesses() == guesses).toList()))
                .toList();
    }

    private static Bar of(String label, List<Result> wins) {
        int helped = (int) wins.stream().filter(Result::aided).count();
        return new Bar(label, wins.size() - helped, helped);
    }

    public int total() {
        return unaided + aided;
    }

    public String figure() {
        return aided == 0 ? String.valueOf(unaided) : Words.text("statistics.withHelp", total(), aided);
    }
}
