package mastermind.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.Set;
import mastermind.testing.BruteForce;
import mastermind.testing.RandomPositions;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoringTest {
    @Test
    void agreesWithTheContestsDefinition() {
        Random random = new Random(1);
        for (int trial = 0; trial < 5000; trial++) {
            Rules rules = new Rules(1 + random.nextInt(16), 1 + random.nextInt(random.nextBoolean() ? 6 : 100));
            Code secret = rules.randomCode(random);
            Code guess = rules.randomCode(random);
            Score expected = BruteForce.score(secret, guess);

            assertThat(Scoring.STANDARD.score(secret, guess))
                    .as("%s against %s", guess, secret)
                    .isEqualTo(expected);
            List<Pairing> pairings = Pairing.of(guess, secret, Scoring.STANDARD);
            assertThat(pairings)
                    .hasSize(expected.total())
                    .allMatch(pair -> guess.colourAt(pair.guessSlot()) == secret.colourAt(pair.secretSlot()));
            assertThat(pairings.stream().map(Pairing::secretSlot)).doesNotHaveDuplicates();
            assertThat(pairings.stream().filter(Pairing::black)).hasSize(expected.black());
        }
    }

    @Test
    void aFeedbackIsFlawedExactlyWhenNoCodeEarnsIt() {
        for (long seed = 0; seed < 400; seed++) {
            Random random = RandomPositions.random(seed);
            Rules rules = RandomPositions.smallBoard(random, 3200);
            Code guess = rules.randomCode(random);
            Set<Feedback> earned =
                    Position.none(rules).divide(guess, BruteForce.codes(rules)).keySet();

            assertThat(rules.scores().stream()
                            .map(Feedback::of)
                            .filter(feedback ->
                                    new Clue(guess, feedback).flawOn(rules).isEmpty()))
                    .as("seed " + seed)
                    .containsExactlyInAnyOrderElementsOf(earned);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "1234, 3, 2, TOO_MANY_PEGS",
        "1234, 3, 1, LONE_WHITE",
        "1111, 0, 1, WHITE_FOR_ONE_COLOUR",
        "1112, 0, 3, UNREACHABLE",
        "1111, 3, 1, LONE_WHITE"
    })
    void aFlawIsNamed(String guess, int black, int white, Flaw flaw) {
        assertThat(new Clue(Texts.code(guess), Feedback.of(black, white)).flawOn(Rules.CLASSIC))
                .contains(flaw);
    }

    @ParameterizedTest
    @CsvSource({
        "1, 1, 1, 1, 0",
        "1, 1, 2, 0, 1",
        "1, 1, 1, 0, 1",
        "0, 0, 1, 1, 2",
        "2, 0, 0, 1, 2",
        "0, 3, 1, 1, 2",
        "2, 1, 1, 0, 2"
    })
    void aSlipIsMeasuredInKeyPegsChanged(int black, int white, int otherBlack, int otherWhite, int distance) {
        assertThat(Feedback.of(black, white).distanceTo(new Score(otherBlack, otherWhite)))
                .isEqualTo(distance);
    }
}
