package mastermind.strategy.guess;

import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.solver.search.Node;
import mastermind.testing.RandomPositions;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The inner loops under JMH. It sits in this package to reach the packed scoring. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 4, time = 1)
public class InnerLoops {
    private final Rules rules = new Rules(5, 8);
    private final Random random = new Random(1);
    private final List<Code> codes =
            Stream.generate(() -> rules.randomCode(random)).limit(1000).toList();
    private final Code guess = Code.of(0, 0, 1, 2, 3);
    private final Columns columns = Columns.of(rules, codes);
    private final int[] pegs = guess.with(4, 3).toArray();
    private final short[] allButLastPeg = columns.sumsWithout(guess, 4);
    private final int[] parts = columns.newParts();
    private final Node midgame = Node.root(RandomPositions.honest(new Rules(10, 100), 25, random));

    @Benchmark
    public Object splitAThousandCodesPlainly() {
        return Position.none(Rules.CLASSIC).divide(guess, codes);
    }

    @Benchmark
    public boolean splitAThousandCodesByColumns() {
        return columns.split(allButLastPeg, pegs, 4, 0, codes.size(), parts);
    }

    @Benchmark
    public boolean copyAndSettleTheRootOfAMidgame() {
        return midgame.copy().settle();
    }
}
