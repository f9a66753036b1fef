package mastermind.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.testing.BruteForce;
import mastermind.testing.RandomPositions;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every scoring, as counts and as marks, against its definition. */
class OtherScoringsTest {
    @ParameterizedTest
    @CsvSource({
        "ANYWHERE, 1234, 1155, 1, 1, 0",
        "OPEN, 1234, 5115, 0, 2, 1",
        "MIRROR, 1155, 1234, 1, 1, 0",
        "ONCE, 1122, 2211, 0, 2, 4",
        "REUSE, 1112, 1222, 2, 1, 0"
    })
    void eachRuleHasAnExampleThatTheStandardScoresOtherwise(
            Scoring scoring, String secret, String guess, int black, int white, int usualWhite) {
        assertThat(List.of(scoring.exampleSecret(), scoring.exampleGuess()))
                .containsExactly(Texts.code(secret), Texts.code(guess));
        assertThat(scoring.score(Texts.code(secret), Texts.code(guess))).isEqualTo(new Score(black, white));
        assertThat(Scoring.STANDARD.score(Texts.code(secret), Texts.code(guess)))
                .isEqualTo(new Score(black, usualWhite));
    }

    @ParameterizedTest
    @CsvSource({"STANDARD, 1231, 4111, .W.B", "ANYWHERE, 1231, 4111, .WWB", "STANDARD, 2113, 1121, WBW."})
    void whitesAreMarkedFromTheLeftAfterTheBlacks(Scoring scoring, String secret, String guess, String marks) {
        assertThat(scoring.marks(Texts.code(secret), Texts.code(guess))).hasToString(marks);
    }

    @Test
    void scoresAndTheirPairingsFollowTheDefinitions() {
        for (long seed = 0; seed < 3000; seed++) {
            Random random = RandomPositions.random(seed);
            Rules rules = RandomPositions.varied(RandomPositions.smallBoard(random, 100_000), random);
            Secret secret = rules.randomSecret(random);
            Code guess = rules.ofGuesses().randomCode(random);
            Score score = BruteForce.score(rules, secret.scoring(), secret.code(), guess);
            List<Pairing> pairings = Pairing.of(guess, secret.code(), secret.scoring());

            assertThat(rules.answer(secret, guess)).as("seed " + seed).isEqualTo(rules.told(score));
            assertThat(pairings)
                    .as("seed " + seed)
                    .hasSize(score.total())
                    .doesNotHaveDuplicates()
                    .allMatch(pair ->
                            guess.colourAt(pair.guessSlot()) == secret.code().colourAt(pair.secretSlot()))
                    .filteredOn(Pairing::black)
                    .hasSize(score.black());
        }
    }

    @Test
    void feedbackHasAFlawExactlyWhereNoCodeEarnsIt() {
        for (long seed = 0; seed < 150; seed++) {
            Random random = RandomPositions.random(seed);
            Rules rules = RandomPositions.varied(RandomPositions.smallBoard(random, 250), random)
                    .with(RuleOption.LEADING_ZERO, "yes");
            Code guess = rules.ofGuesses().randomCode(random);
            for (Score score : rules.scoresBeside(Feedback.of(rules.win()))) {
                Clue clue = new Clue(guess, score);

                assertThat(clue.flawOn(rules).isEmpty())
                        .as("%s on %s", clue, rules)
                        .isEqualTo(BruteForce.codes(rules).stream()
                                .anyMatch(code -> !BruteForce.isWrong(rules, clue, code)));
            }
        }
    }

    @Test
    void factsClashExactlyWhereTheyLeaveNoSecret() {
        Set<Boolean> met = new HashSet<>();
        for (long seed = 0; seed < 2000; seed++) {
            Random random = RandomPositions.random(seed);
            Rules rules = RandomPositions.varied(RandomPositions.smallBoard(random, 260), random);
            KnownFacts known = KnownFacts.NONE.stating(Stream.generate(() -> RandomPositions.anyFacts(rules, random))
                    .limit(3)
                    .flatMap(some -> some.stated().stream())
                    .collect(Collectors.toSet()));
            met.add(known.leaveASecret(rules));

            assertThat(known.leaveASecret(rules))
                    .as("%s on %s", known, rules)
                    .isEqualTo(BruteForce.codes(rules).stream().anyMatch(code -> BruteForce.hasFacts(known, code)));
        }
        assertThat(met).hasSize(2);
    }
}
