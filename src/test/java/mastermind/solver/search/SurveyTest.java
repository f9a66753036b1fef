package mastermind.solver.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.testing.BruteForce;
import mastermind.testing.Texts;
import org.assertj.core.data.Percentage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SurveyTest {
    private static final Position CLUES = Texts.position("colours: 7 / 11234 1 2 / 35667 0 2 / 24517 1 2");

    @ParameterizedTest
    @ValueSource(ints = {2, 8})
    void narrowPassesDrawFewCodesWhoseWeightsAddUpToTheTrueCountOnAverage(int width) {
        int passes = 6000 / width;
        Survey survey = new Survey(CLUES, new Random(1), Budget.unlimited());

        List<Survey.Draw> draws = Stream.generate(() -> survey.run(width))
                .limit(passes)
                .flatMap(List::stream)
                .toList();

        double mean = draws.stream().mapToDouble(Survey.Draw::weight).sum() / passes;
        assertThat(draws)
                .hasSizeBetween(passes * width, passes * width * 4)
                .allMatch(draw -> CLUES.allows(draw.code()));
        assertThat(mean).isCloseTo(BruteForce.fitting(CLUES).size(), Percentage.withPercentage(4));
    }

    @Test
    void aPassCanBeStoppedAmongTheRowsOrWhileItFillsSlots() {
        Position cheating = Texts.position("1122 0 0 / 1111 1 0");
        Budget atOnce = Budget.until(() -> true);
        AtomicInteger checks = new AtomicInteger();
        Budget later = Budget.until(() -> checks.incrementAndGet() > 1);
        Survey noRows = new Survey(Position.none(new Rules(16, 5)), new Random(1), later);

        assertThat(atOnce.attempt(() -> new Survey(cheating, new Random(1), atOnce).run(1)))
                .isEmpty();
        assertThat(later.attempt(
                        () -> IntStream.range(0, 10).mapToObj(noRows::run).toList()))
                .isEmpty();
    }
}
