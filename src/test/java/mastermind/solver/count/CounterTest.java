package mastermind.solver.count;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.search.Budget;
import mastermind.solver.search.Enumeration;
import mastermind.testing.BruteForce;
import mastermind.testing.RandomPositions;
import mastermind.testing.Texts;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CounterTest {
    private static Count count(Position position) {
        return Counter.count(position, Budget.unlimited());
    }

    @Test
    void countsAndListsAgreeWithBruteForce() {
        for (long seed = 0; seed < 1500; seed++) {
            Position position = RandomPositions.honestOrNot(seed);
            List<Code> codes = BruteForce.fitting(position);

            assertThat(count(position)).as("seed " + seed).isEqualTo(Count.exactly(codes.size()));
            assertThat(Enumeration.count(position, codes.size(), Budget.unlimited()))
                    .as("seed " + seed)
                    .isEqualTo(codes.size());
            assertThat(Enumeration.list(position, codes.size(), Budget.unlimited()))
                    .as("seed " + seed)
                    .contains(codes);
        }
    }

    @Test
    void aCountKnowsItsBitsAndWhetherAnyCodeIsLeft() {
        assertThat(Count.exactly(1024).bits()).isCloseTo(10, Offset.offset(1e-9));
    }

    @Test
    void aListPastItsLimitIsNotGivenInPart() {
        assertThat(Enumeration.list(Position.none(Rules.CLASSIC), 1295, Budget.unlimited()))
                .isEmpty();
    }

    @Test
    void aCountThatMeetsItsLimitOnTheWayIsNotTakenForTheWhole() {
        assertThat(Enumeration.count(Position.none(Rules.CLASSIC), 36, Budget.unlimited()))
                .isGreaterThan(36);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1122 1 0", "1122 1 0 / 1344 0 1 / 3526 1 2"})
    void aCountCanBeStopped(String text) {
        Budget stopped = Budget.until(() -> true);

        assertThat(stopped.attempt(() -> Counter.count(Texts.position(text), stopped)))
                .isEmpty();
    }

    @Test
    void aLongListCanBeStoppedAlthoughItNeedsNoSearch() {
        AtomicInteger checks = new AtomicInteger();
        Budget budget = Budget.until(() -> checks.incrementAndGet() > 20);

        assertThat(budget.attempt(() -> Enumeration.list(Position.none(new Rules(5, 6)), 10_000, budget)))
                .isEmpty();
    }

    @Test
    void theFeedbacksToASecondGuessAddUpExactlyOnTheLargestBoard() {
        Position one = Texts.position("colours: 100 / 1 2 3 4 5 5 6 7 8 9 | 1 2");
        Code guess = Code.of(0, 2, 1, 4, 4, 20, 21, 22, 3, 3);
        List<Count> parts = one.rules().scores().stream()
                .map(feedback -> count(one.with(new Clue(guess, feedback))))
                .toList();

        assertThat(parts).allMatch(Count::exact);
        assertThat(parts.stream().map(Count::value).reduce(BigInteger::add))
                .contains(count(one).value());
    }

    @Test
    void aBoardOfAHundredMillionCodesIsAlwaysCountedExactly() {
        assertThat(count(Texts.position("colours: 100 / 1 2 3 4 | 0 0 / 5 6 7 8 | 0 0 / 9 10 11 12 | 0 0")))
                .isEqualTo(Count.exactly(88L * 88 * 88 * 88));
    }

    @Test
    void aHundredThousandCodesAreCountedExactlyOnAnyBoard() {
        Rules rules = new Rules(5, 100);
        List<Clue> rows = IntStream.range(10, 100)
                .mapToObj(colour -> new Clue(Code.of(colour, colour, colour, colour, colour), Feedback.NONE))
                .toList();

        assertThat(count(new Position(rules, rows))).isEqualTo(Count.exactly(100_000));
        assertThat(count(new Position(rules, rows.subList(1, rows.size()))))
                .matches(count -> !count.exact())
                .extracting(Count::value)
                .isEqualTo(BigInteger.valueOf(160_000));
    }

    @Test
    void anEstimateWidensItsSurveysUntilItsIntervalIsNarrow() {
        Position position = RandomPositions.honest(new Rules(8, 40), 13, RandomPositions.random(4));
        Count truth = count(position);

        Count estimate = Estimator.estimate(position, 1, new Random(1), Budget.unlimited());
        assertThat(truth.exact()).isTrue();
        assertThat(truth.value()).isBetween(estimate.low(), estimate.high());
        assertThat(estimate.value().doubleValue() / estimate.low().doubleValue())
                .isBetween(1.15, 1.4);
        assertThat(estimate.high().doubleValue() / estimate.value().doubleValue())
                .isBetween(1.15, 1.4);
    }

    @Test
    void aSampleKeepsToTheRuleAgainstRepeatsAndSeldomHoldsACodeTwice() {
        Position position = Texts.position("colours: 12 / repeats: no / 1 2 3 4 5 6 | 1 2 / 7 8 9 1 2 3 | 0 3");

        List<Code> codes = Candidates.of(position, Budget.unlimited())
                .sample(10, 500, 1, Sample.Care.QUICK)
                .codes();
        assertThat(codes).allMatch(position.rules()::allowsSecret).allMatch(position::allows);
        assertThat(Set.copyOf(codes)).hasSizeGreaterThan(470);
    }

    @Test
    void aSampleFitsAndIsRoughlyEven() {
        Position position = Texts.position("colours: 8 / 112234 1 2 / 356678 0 2");
        Code guess = Texts.code("123456");
        List<Code> all = Enumeration.list(position, 100_000, Budget.unlimited()).orElseThrow();

        Sample sample = Candidates.of(position, Budget.unlimited()).sample(100, 3000, 1, Sample.Care.QUICK);

        assertThat(sample.whole()).isFalse();
        assertThat(sample.codes()).hasSizeBetween(2999, 3001).allMatch(position::allows);
        Map<Feedback, List<Code>> drawn = position.divide(guess, sample.codes());
        position.divide(guess, all)
                .forEach((feedback, part) -> assertThat(
                                drawn.getOrDefault(feedback, List.of()).size() / 3000.0)
                        .isCloseTo(part.size() / (double) all.size(), Offset.offset(0.03)));
        assertThat(Candidates.of(position, Budget.unlimited()).sample(all.size(), 10, 1, Sample.Care.QUICK))
                .isEqualTo(new Sample(all, true));
    }
}
