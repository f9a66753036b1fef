package mastermind.strategy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.math.BigInteger;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;
import mastermind.solver.search.Budget;
import mastermind.solver.search.Search;
import mastermind.testing.BruteForce;
import mastermind.testing.RandomPositions;
import mastermind.testing.Texts;
import mastermind.wording.HintWords;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StrategyTest {
    private static Evaluation evaluate(Rules rules, Strategy strategy) {
        return new Evaluator(new Adviser(), strategy, Optional.empty(), Budget.unlimited(), done -> {})
                .overEverySecret(Position.none(rules));
    }

    private static Suggestion suggest(Position position, Strategy strategy) {
        return new Adviser().suggest(position, strategy, Budget.unlimited()).orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({
        "4, 6, true, SMALLEST, 7471, 1 4 25 108 305 602 196 49 6",
        "4, 6, true, MINIMAX, 5801, 1 6 62 533 694",
        "4, 6, true, EXPECTED_SIZE, 5696, 1 10 54 645 583 3",
        "4, 6, true, ENTROPY, 5722, 1 4 71 612 596 12",
        "4, 6, true, MOST_PARTS, 5668, 1 12 72 635 569 7",
        "5, 8, true, SMALLEST, 250116, 1 5 43 278 1240 3515 7564 14086 4614 1239 175 7 1",
        "4, 10, false, MINIMAX, 27139, 1 3 44 515 2124 2151 202"
    })
    void reproducesThePublishedHistograms(
            int pegs, int colours, boolean repeats, Strategy strategy, long total, String histogram) {
        Evaluation evaluation = evaluate(new Rules(pegs, colours, repeats), strategy);

        assertThat(evaluation.total()).isEqualTo(total);
        assertThat(evaluation.histogram()).map(String::valueOf).containsExactly(histogram.split(" "));
    }

    @Test
    void reproducesThePublishedOptima() {
        assertThat(evaluate(Rules.CLASSIC, Strategy.BEST).total()).isEqualTo(5625);
        assertThat(evaluate(new Rules(3, 5), Strategy.OPTIMAL).total()).isEqualTo(451);
    }

    @Test
    void playsKnuthsExample() {
        Position position = Position.none(Rules.CLASSIC);
        for (String expected : List.of("1122", "1344", "3526", "1462", "3632")) {
            Code guess = suggest(position, Strategy.MINIMAX).guess();
            assertThat(guess).isEqualTo(Texts.code(expected));
            position = position.with(new Clue(guess, Scoring.STANDARD.score(Texts.code("3632"), guess)));
        }
    }

    @Test
    void anAdviserThatForgetsItsProofsGuessesTheSame() {
        Adviser forgetful = Adviser.keeping(2000);
        for (int seed = 0; seed < 12; seed++) {
            Position position = RandomPositions.honest(new Rules(4, 5 + seed % 2), 1, new Random(seed));

            assertThat(forgetful.suggest(position, Strategy.OPTIMAL, Budget.unlimited()))
                    .contains(suggest(position, Strategy.OPTIMAL));
        }
    }

    @Test
    void saysWhyAGuessThatCannotWinIsBetter() {
        Suggestion suggestion = suggest(Texts.position("1122 0 3"), Strategy.MINIMAX);

        assertThat(suggestion.guess()).isEqualTo(Texts.code("1213"));
        assertThat(HintWords.why(suggestion))
                .isEqualTo(
                        "At most 4 of 16 codes remain. It cannot be the secret. It has a better worst case than any code that can.");
    }

    @Test
    void oneStepStrategiesAgreeWithTryingEveryGuess() {
        Map<Strategy, Function<List<Integer>, BigInteger>> costs = Map.of(
                Strategy.MINIMAX, sizes -> BigInteger.valueOf(Collections.max(sizes)),
                Strategy.EXPECTED_SIZE,
                        sizes -> BigInteger.valueOf(
                                sizes.stream().mapToLong(size -> size * size).sum()),
                Strategy.ENTROPY,
                        sizes -> sizes.stream()
                                .map(size -> BigInteger.valueOf(size).pow(size))
                                .reduce(BigInteger.ONE, BigInteger::multiply),
                Strategy.MOST_PARTS, sizes -> BigInteger.valueOf(-sizes.size()));
        for (long seed = 0; seed < 250; seed++) {
            Random random = RandomPositions.random(seed);
            Position position =
                    RandomPositions.honest(RandomPositions.smallBoard(random, 750), random.nextInt(4), random);
            List<Code> codes = BruteForce.fitting(position);
            Map<Code, List<Integer>> splits = BruteForce.codes(position.rules()).stream()
                    .collect(Collectors.toMap(
                            guess -> guess,
                            guess -> position.divide(guess, codes).values().stream()
                                    .map(List::size)
                                    .toList()));
            String name = "seed " + seed;
            costs.forEach((strategy, cost) -> {
                Code expected = Collections.min(
                        splits.keySet(),
                        Comparator.<Code, BigInteger>comparing(guess -> cost.apply(splits.get(guess)))
                                .thenComparing(guess -> !position.allows(guess))
                                .thenComparing(guess -> guess));

                assertThat(suggest(position, strategy).guess())
                        .as(name + " " + strategy)
                        .isEqualTo(expected);
            });
        }
    }

    @ParameterizedTest
    @CsvSource({
        "1, 6, true",
        "2, 6, true",
        "3, 3, true",
        "3, 4, true",
        "3, 5, false",
        "4, 3, true",
        "4, 4, false",
        "5, 2, true",
        "6, 2, true"
    })
    @Tag("slow")
    void theOptimumAgreesWithAnExhaustiveSearch(int pegs, int colours, boolean repeats) {
        Rules rules = new Rules(pegs, colours, repeats);
        List<Code> codes = BruteForce.codes(rules);

        assertThat(evaluate(rules, Strategy.OPTIMAL).total()).isEqualTo(leastTotal(codes, codes, new HashMap<>()));
    }

    private static int leastTotal(List<Code> left, List<Code> guesses, Map<List<Code>, Integer> known) {
        if (left.size() > 1 && !known.containsKey(left)) {
            int least = Integer.MAX_VALUE;
            for (Code guess : guesses) {
                Collection<List<Code>> parts =
                        Position.none(Rules.CLASSIC).divide(guess, left).values();
                if (parts.size() > 1) {
                    least = Math.min(
                            least,
                            left.size()
                                    + parts.stream()
                                            .filter(part -> !part.contains(guess))
                                            .mapToInt(part -> leastTotal(part, guesses, known))
                                            .sum());
                }
            }
            known.put(left, least);
        }
        return known.getOrDefault(left, 1);
    }

    @Test
    void bestSaysWhichSearchItUsed() {
        assertThat(suggest(Texts.position("1123 1 1"), Strategy.BEST).strategy())
                .isEqualTo(Strategy.OPTIMAL);
        assertThat(suggest(Position.none(new Rules(5, 8)), Strategy.BEST).strategy())
                .isEqualTo(Strategy.ENTROPY);
        assertThat(suggest(Position.none(new Rules(10, 100)), Strategy.BEST))
                .matches(found ->
                        found.strategy() == Strategy.SAMPLED && !found.split().exact());
    }

    @Test
    @Tag("slow")
    void aSampledGuessIsLegalAndTellsMoreThanTheSmallestCode() {
        Position position = RandomPositions.honest(new Rules(10, 100, false), 12, new Random(1));

        Suggestion sampled = suggest(position, Strategy.SAMPLED);

        assertThat(sampled.guess())
                .matches(position.rules()::allowsSecret)
                .isEqualTo(suggest(position, Strategy.SAMPLED).guess());
        assertThat(sampled.split().bits())
                .isGreaterThan(suggest(position, Strategy.SMALLEST).split().bits());
    }

    @Test
    void theEvasiveMakerLeavesTheMostCodesAndConcedesOnlyToTheLast() {
        for (long seed = 0; seed < 60; seed++) {
            Random random = RandomPositions.random(seed);
            Position position = Position.none(RandomPositions.smallBoard(random, 1300));
            for (boolean won = false; !won; ) {
                List<Code> codes = BruteForce.fitting(position);
                Code guess = random.nextBoolean()
                        ? codes.get(random.nextInt(codes.size()))
                        : position.rules().randomCode(random);
                Clue clue = new Clue(guess, EvasiveMaker.score(position, guess, seed, Budget.unlimited()));
                position = position.with(clue);
                won = clue.claimsWin();

                assertThat(BruteForce.fitting(position))
                        .as("seed " + seed)
                        .hasSize(position.divide(guess, codes).values().stream()
                                .mapToInt(List::size)
                                .max()
                                .orElseThrow());
                assertThat(won).as("seed " + seed).isEqualTo(codes.equals(List.of(guess)));
            }
        }
    }

    @Test
    @Tag("slow")
    void theEvasiveMakerNeverContradictsItselfWhereCodesCannotBeListed() {
        Random random = new Random(2);
        Position position = Position.none(new Rules(10, 100));
        for (int row = 0; row < 14; row++) {
            Code guess = position.rules().randomCode(random);
            position = position.with(new Clue(guess, EvasiveMaker.score(position, guess, 7, Budget.unlimited())));
        }
        assertThat(Search.anyCode(position, Budget.unlimited())).isPresent();
    }

    @Test
    void questionsThatNeedACodeRefuseCluesThatHaveNone() {
        Position none = Texts.position("1122 1 0 / 1122 2 0");
        Code guess = Texts.code("3344");

        assertThatIllegalArgumentException().isThrownBy(() -> EvasiveMaker.score(none, guess, 1, Budget.unlimited()));
        assertThat(Rater.of(none, new Adviser(), Budget.unlimited())).isEmpty();
    }
}
