package mastermind.solver.count;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;
import mastermind.solver.search.Budget;
import mastermind.solver.search.Enumeration;
import mastermind.solver.search.Survey;
import mastermind.testing.RandomPositions;
import mastermind.testing.Texts;
import mastermind.wording.CountWords;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class EstimatorTest {
    private static Count count(Position position) {
        return Counter.count(position, Budget.unlimited());
    }

    @Test
    void forcedEstimatesAreCloseAndTheirIntervalsCoverTheTruth() {
        int trials = 0;
        int close = 0;
        int covered = 0;
        for (long seed = 0; trials < 100; seed++) {
            Random random = RandomPositions.random(seed);
            Position position = seed % 2 == 0
                    ? RandomPositions.honest(new Rules(7, 10), 3 + random.nextInt(2), random)
                    : RandomPositions.honest(new Rules(8, 40), seed % 4 == 1 ? 2 : 14, random);
            Count truth = count(position);
            if (truth.exact() && truth.value().doubleValue() > 200) {
                Count estimate = Estimator.estimate(position, 1, random, Budget.unlimited());
                trials++;
                close += Math.abs(estimate.bits() - truth.bits()) <= 1 ? 1 : 0;
                covered += estimate.low().compareTo(truth.value()) <= 0
                                && truth.value().compareTo(estimate.high()) <= 0
                        ? 1
                        : 0;
                assertThat(estimate.exact()).isFalse();
                assertThat(estimate.high().doubleValue() / estimate.low().doubleValue())
                        .isBetween(1.1, 4.0);
            }
        }
        assertThat(close).isGreaterThanOrEqualTo(90);
        assertThat(covered).isGreaterThanOrEqualTo(90);
    }

    @Test
    void estimatesAfterEachFeedbackAddUpToTheEstimateBeforeOnTheLargestBoard() {
        Random random = new Random(3);
        Position position = RandomPositions.honest(new Rules(10, 100), 12, random);
        Code guess = position.rules().randomCode(random);

        double after = position.rules().scores().stream()
                .filter(feedback -> feedback.total() <= 4)
                .mapToDouble(feedback ->
                        count(position.with(new Clue(guess, feedback))).value().doubleValue())
                .sum();

        assertThat(after / count(position).value().doubleValue()).isBetween(0.5, 2.0);
    }

    private static List<Count> hard(String name) {
        return Texts.positions(Texts.RESOURCES.resolve("hard/" + name + ".in")).stream()
                .map(EstimatorTest::count)
                .toList();
    }

    @Test
    void lateInAGameOfSixteenPegsTheIntervalHoldsTheTruth() {
        Count count = hard("count-2978566").get(0);

        assertThat(BigInteger.valueOf(2_978_566)).isBetween(count.low(), count.high());
        assertThat(count.high().doubleValue() / count.low().doubleValue()).isLessThan(2);
        assertThat(hard("count-over-20000000").get(0).low()).isGreaterThan(BigInteger.valueOf(20_000_000));
    }

    @Test
    void aFurtherRowNeverRaisesTheCount() {
        assertThat(hard("count-never-rises")).map(Count::value).isSortedAccordingTo(Comparator.reverseOrder());
    }

    @Test
    void surveysThatFallShortOfWhatIsProvenGiveOnlyThatBound() {
        Count count = Estimator.estimate(
                width -> List.of(new Survey.Draw(Texts.code("1111"), 10)), Rules.CLASSIC, 500, Budget.unlimited());

        assertThat(CountWords.plain(count)).isEqualTo("at least 500");
        assertThat(CountWords.sentence(count, 0)).startsWith("At least 500 codes fit");
    }

    /** The exact count splits as the sample should. */
    @Test
    void theSampleBehindAHintIsEvenWhereAQuickSurveyLosesItsWay() {
        Position position = Texts.positions(Texts.RESOURCES.resolve("hard/count-2978566.in"))
                .get(0);
        List<Code> sample = Sample.drawn(position, 3000, 1, Sample.Care.CHECKED, Budget.unlimited())
                .codes();
        Clue byTotal =
                new Clue(sample.get(0), FeedbackKind.TOTAL.of(Scoring.STANDARD.score(sample.get(1500), sample.get(0))));

        assertThat(sample.stream()
                                .filter(code -> position.rules().fits(byTotal, code))
                                .count()
                        / (double) sample.size())
                .isCloseTo(
                        Enumeration.count(position.with(byTotal), 3_000_000, Budget.unlimited()) / 2_978_566.0,
                        Offset.offset(0.1));
    }
}
