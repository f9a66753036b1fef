package mastermind.strategy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;
import mastermind.rules.Secret;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.count.Sample;
import mastermind.solver.lies.Chances;
import mastermind.solver.search.Budget;
import mastermind.testing.BruteForce;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WinInTimeTest {
    /** The most secrets that some way of playing wins in time, by trying every way. */
    private static long mostWon(Rules rules, List<Secret> secrets, int tries) {
        if (tries == 0 || secrets.size() <= 1) {
            return Math.min(tries, secrets.size());
        }
        List<Code> guesses =
                tries == 1 ? secrets.stream().map(Secret::code).toList() : BruteForce.codes(rules.ofGuesses());
        return guesses.stream()
                .mapToLong(guess -> wonAfter(guess, rules, secrets, tries))
                .max()
                .orElseThrow();
    }

    private static long wonAfter(Code guess, Rules rules, List<Secret> secrets, int tries) {
        return secrets.stream()
                .collect(Collectors.groupingBy(
                        secret -> rules.told(BruteForce.score(rules, secret.scoring(), secret.code(), guess))))
                .values()
                .stream()
                .mapToLong(part -> part.get(0).code().equals(guess) ? part.size() : mostWon(rules, part, tries - 1))
                .sum();
    }

    private static Position afterOneRow(Rules rules, Random random) {
        Code guess = rules.ofGuesses().randomCode(random);
        Secret secret = Stream.generate(() -> rules.randomSecret(random))
                .filter(drawn -> !drawn.code().equals(guess))
                .findFirst()
                .orElseThrow();
        return Position.none(rules).with(new Clue(guess, rules.answer(secret, guess)));
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "scoring: anywhere",
                "scoring: once",
                "scoring: unknown",
                "feedback: slots",
                "feedback: black",
                "repeats: guesses"
            })
    void theAdviceAndTheRatingHaveTheChancesThatBruteForceFinds(String rule) {
        for (int seed = 0; seed < 8; seed++) {
            Random random = new Random(seed);
            int left = 1 + seed % 3;
            Rules rules =
                    Texts.position("pegs: 3 / colours: 4 / " + rule).rules().withTries(OptionalInt.of(1 + left));
            Position position = afterOneRow(rules, random);
            List<Secret> secrets = position.secrets(BruteForce.fitting(position));
            Suggestion advice = new Adviser()
                    .suggest(position, Strategy.BEST, Budget.unlimited())
                    .orElseThrow();
            Code guess = rules.ofGuesses().randomCode(random);
            WinChance rated = Rater.of(position, new Adviser(), Budget.unlimited())
                    .orElseThrow()
                    .rate(guess, Budget.unlimited())
                    .played()
                    .chance()
                    .orElseThrow();

            check(advice.chance().orElseThrow(), mostWon(rules, secrets, left) / (double) secrets.size(), rules);
            check(rated, wonAfter(guess, rules, secrets, left) / (double) secrets.size(), rules);
            assertThat(advice.possible() || left > 1)
                    .as("the last try fits, seed %d", seed)
                    .isTrue();
        }
    }

    /**
     * Only under an unknown scoring may the search be limited here, and a chance that it gives can always be reached.
     */
    private static void check(WinChance chance, double truth, Rules rules) {
        assertThat(chance.exact() || rules.scoring() == Scoring.UNKNOWN).isTrue();
        assertThat(chance.value()).isBetween(truth - (chance.exact() ? 1e-9 : 0.1), truth + 1e-9);
    }

    @ParameterizedTest
    @CsvSource({
        "3, 5, 3, 48",
        "3, 5, 4, 124",
        "3, 5, 5, 125",
        "3, 8, 3, 53",
        "3, 8, 4, 213",
        "4, 5, 3, 126",
        "4, 6, 3, 132"
    })
    void followingTheHintsWinsThePublishedTotals(int pegs, int colours, int tries, long won) {
        Evaluation games = new Evaluator(new Adviser(), Strategy.BEST, Optional.empty(), Budget.unlimited(), done -> {})
                .overEverySecret(Position.none(new Rules(pegs, colours).withTries(OptionalInt.of(tries))));

        assertThat(games.wonWithin(tries)).isEqualTo(won);
    }

    @Test
    void whereTheWinIsSafeTheAdviceIsAsWithoutALimit() {
        for (int seed = 0; seed < 10; seed++) {
            Position free = afterOneRow(new Rules(4, 8), new Random(seed));
            Suggestion timed = new Adviser()
                    .suggest(free.under(free.rules().withTries(OptionalInt.of(12))), Strategy.BEST, Budget.unlimited())
                    .orElseThrow();

            assertThat(timed.guess())
                    .isEqualTo(new Adviser()
                            .guess(free, Strategy.BEST, Budget.unlimited())
                            .orElseThrow());
            assertThat(timed.chance().orElseThrow().isCertain()).isTrue();
        }
    }

    @Test
    void withALieTheLastTryIsTheLikeliestCodeAndItsChanceIsNotCalledExact() {
        Position position = Texts.position("colours: 4 / tries: 4 / 112 0 0 / 333 0 0 / 444 0 0")
                .withLies(1);
        Suggestion advice = new Adviser()
                .suggest(position, Strategy.BEST, Budget.unlimited())
                .orElseThrow();
        Chances.Likely likeliest =
                Chances.of(Candidates.of(position, Budget.unlimited())).toPlay().get(0);

        assertThat(advice.possible()).isTrue();
        assertThat(advice.chance().orElseThrow().value()).isGreaterThanOrEqualTo(likeliest.chance() - 1e-3);
        assertThat(advice.chance().orElseThrow().exact()).isFalse();
    }

    @Test
    void whatAGuessIsSaidToSettleIsSettledAfterEveryFeedback() {
        Set<String> claimed = new HashSet<>();
        for (int seed = 0; seed < 200; seed++) {
            Random random = new Random(seed);
            Rules rules = new Rules(3, 5).withFeedback(seed % 4 == 0 ? FeedbackKind.SLOTS : FeedbackKind.WHOLE);
            Position position = afterOneRow(rules, random);
            List<Code> codes = BruteForce.fitting(position);
            Code guess = rules.randomCode(random);
            Discovery said = Discovery.of(guess, new Sample(codes, true), position);
            for (Code secret : codes) {
                List<Code> left = BruteForce.fitting(position.with(new Clue(guess, rules.answer(secret, guess))));
                said.slots()
                        .forEach(slot ->
                                assertThat(left).allMatch(code -> code.colourAt(slot) == secret.colourAt(slot)));
                said.colours()
                        .forEach(colour ->
                                assertThat(left).allMatch(code -> code.count(colour) > 0 == secret.count(colour) > 0));
                assertThat(!said.tellsTheCode() || left.size() == 1).isTrue();
            }
            assertThat(said.tried())
                    .allMatch(colour ->
                            guess.count(colour) > 0 && position.row(0).guess().count(colour) == 0);
            claimed.add(
                    said.tellsTheCode()
                            ? "code"
                            : !said.slots().isEmpty() ? "slot" : said.colours().isEmpty() ? "" : "colour");
        }
        assertThat(claimed).contains("code", "slot", "colour");
    }
}
