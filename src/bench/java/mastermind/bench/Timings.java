package mastermind.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/** Some times in milliseconds. */
final class Timings {
    private final List<Double> times = new ArrayList<>();

    <T> T time(Supplier<T> work) {
        long start = System.nanoTime();
        T result = work.get();
        add((System.nanoTime() - start) / 1e6);
        return result;
    }

    void add(double milliseconds) {
        times.add(milliseconds);
    }

    double percentile(int percent) {
        return times.stream().sorted().toList().get((times.size() * percent + 99) / 100 - 1);
    }

    double worst() {
        return percentile(100);
    }

    double total() {
        return times.stream().mapToDouble(time -> time).sum();
    }

    @Override
    public String toString() {
        return DoubleStream.of(percentile(50), worst(), total())
                .mapToObj(Timings::rounded)
                .collect(Collectors.joining(" / "));
    }

    static String rounded(double number) {
        return BigDecimal.valueOf(number)
                .round(new MathContext(number < 100 ? 2 : 3))
                .toPlainString();
    }
}
