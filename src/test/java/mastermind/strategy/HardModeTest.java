package mastermind.strategy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import mastermind.rules.Code;
import mastermind.rules.FeedbackKind;
import mastermind.rules.KnownFacts;
import mastermind.rules.Position;
import mastermind.rules.RuleOption;
import mastermind.rules.Rules;
import mastermind.solver.search.Budget;
import mastermind.testing.RandomPositions;
import mastermind.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** These tests compare hard mode, and lists of possible codes, with plain recursion over every allowed guess. */
class HardModeTest {
    private static Rules hard(Rules rules) {
        return rules.with(RuleOption.HARD, "yes");
    }

    @ParameterizedTest
    @CsvSource({"3,5,OPTIMAL,455", "4,6,BEST,5660"})
    void theTotalsAreThePublishedOnes(int pegs, int colours, Strategy strategy, long total) {
        Evaluator evaluator = new Evaluator(new Adviser(), strategy, Optional.empty(), Budget.unlimited(), done -> {});

        assertThat(evaluator
                        .overEverySecret(Position.none(hard(new Rules(pegs, colours))))
                        .total())
                .isEqualTo(total);
    }

    @Test
    void everyStrategyAdvisesAPossibleCodeUnderAnyRules() {
        for (int seed = 0; seed < 60; seed++) {
            Position drawn = RandomPositions.underAnyRules(seed, 700, 3);
            Position position = drawn.under(hard(drawn.rules()));
            for (Strategy strategy : Strategy.values()) {
                if (strategy.suits(position.rules()) && (strategy != Strategy.OPTIMAL || position.lies() == 0)) {
                    new Adviser()
                            .suggest(position, strategy, Budget.unlimited())
                            .ifPresent(found -> assertThat(
                                            position.withLies(found.lies()).allows(found.guess()))
                                    .as("%s %s", strategy, position)
                                    .isTrue());
                }
            }
        }
    }

    @Test
    void whereNoCodeFitsAnyGuessIsAllowed() {
        String rows = "colours: 7\ntries: 7\n6254 1 3\n2477 0 0";

        assertThat(Run.of(rows, "hint", "--play-on", "--hard").out())
                .startsWith("6 5 6 5")
                .isEqualTo(Run.of(rows, "hint", "--play-on").out());
    }

    @Test
    void theAdviceOnALargeBoardFitsEveryRow() {
        Position position = RandomPositions.honest(hard(new Rules(8, 12)), 3, RandomPositions.random(1));

        assertThat(new Adviser().guess(position, Strategy.BEST, Budget.unlimited()))
                .get()
                .matches(position::allows);
    }

    @Test
    void theAdviceForAListHasTheBestChanceToWinInTime() {
        int uncertain = 0;
        for (int seed = 0; seed < 150; seed++) {
            Random random = RandomPositions.random(seed);
            int tries = 3 + seed % 2;
            Rules rules =
                    hard(new Rules(4 + seed % 5, 26, true, FeedbackKind.BLACK)).withTries(OptionalInt.of(tries));
            Rules letters = rules.withColours(3 + seed % 9);
            List<Code> words = Stream.generate(() -> letters.randomCode(random))
                    .distinct()
                    .limit(8 + seed % 23)
                    .sorted()
                    .toList();
            Position position = new Position(rules, new KnownFacts(Set.of(), words), List.of(), 0);
            int most = mostWon(position, words, tries);

            Suggestion advice = new Adviser()
                    .suggest(position, Strategy.BEST, Budget.unlimited())
                    .orElseThrow();

            assertThat(wonAfter(advice.guess(), position, words, tries))
                    .as("seed %d", seed)
                    .isEqualTo(most);
            assertThat(words).contains(advice.guess());
            assertThat(advice.chance().orElseThrow().value()).isCloseTo(most / (double) words.size(), within(1e-9));
            uncertain += most < words.size() ? 1 : 0;
        }
        assertThat(uncertain).isGreaterThan(20);
    }

    @Test
    void aListOnASmallBoardIsPlayedOptimally() {
        for (int seed = 0; seed < 40; seed++) {
            Random random = RandomPositions.random(seed);
            Rules rules = hard(new Rules(3, 4));
            List<Code> codes = Stream.generate(() -> rules.randomCode(random))
                    .distinct()
                    .limit(20)
                    .sorted()
                    .toList();
            Position position = new Position(rules, new KnownFacts(Set.of(), codes), List.of(), 0);
            Evaluator evaluator =
                    new Evaluator(new Adviser(), Strategy.OPTIMAL, Optional.empty(), Budget.unlimited(), done -> {});

            assertThat(evaluator.overEverySecret(position).total()).isEqualTo(leastTotal(position, codes));
        }
    }

    private static int mostWon(Position position, List<Code> codes, int tries) {
        return tries == 0
                ? 0
                : codes.stream()
                        .mapToInt(guess -> wonAfter(guess, position, codes, tries))
                        .max()
                        .orElseThrow();
    }

    private static int wonAfter(Code guess, Position position, List<Code> codes, int tries) {
        return position.divide(guess, codes).values().stream()
                .mapToInt(part -> part.contains(guess) ? 1 : mostWon(position, part, tries - 1))
                .sum();
    }

    private static long leastTotal(Position position, List<Code> codes) {
        return codes.size()
                + codes.stream()
                        .mapToLong(guess -> position.divide(guess, codes).values().stream()
                                .filter(part -> !part.contains(guess))
                                .mapToLong(part -> leastTotal(position, part))
                                .sum())
                        .min()
                        .orElseThrow();
    }
}
