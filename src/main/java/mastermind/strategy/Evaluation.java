package mastermind.strategy;

import java.util.List;
import java.util.stream.IntStream;

/**
 * This record holds how many guesses a strategy needed. Entry n of the histogram counts the games that were won with
 * guess n + 1.
 */
public record Evaluation(List<Long> histogram) {
    public Evaluation {
        histogram = List.copyOf(histogram);
    }

    public long games() {
        return moment(0);
    }

    public long total() {
        return moment(1);
    }

    public long wonWithin(int tries) {
        return histogram.stream().limit(tries).mapToLong(games -> games).sum();
    }

    public int worst() {
        return histogram.size();
    }

    public double mean() {
        return total() / (double) games();
    }

    /** Returns the standard error of the mean. It has a meaning only if the games are a random sample. */
    public double standardError() {
        return Math.sqrt(Math.max(0, moment(2) - total() * mean()) / Math.max(1, games() - 1) / games());
    }

    private long moment(int power) {
        return IntStream.range(0, worst())
                .mapToLong(at -> histogram.get(at) * (long) Math.pow(at + 1, power))
                .sum();
    }
}
