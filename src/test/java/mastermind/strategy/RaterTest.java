package mastermind.strategy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.solver.search.Budget;
import mastermind.testing.BruteForce;
import mastermind.testing.RandomPositions;
import mastermind.testing.Run;
import mastermind.testing.Texts;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class RaterTest {
    private static final Adviser ADVISER = new Adviser();

    private static Rating rate(Position position, Code guess) {
        return Rater.of(position, ADVISER, Budget.unlimited()).orElseThrow().rate(guess, Budget.unlimited());
    }

    @ParameterizedTest
    @CsvSource({"1123, 0", "1122, 77", "1111, 693"})
    void classicOpenersLoseWhatThePublishedTotalsSay(String opener, int lost) {
        Rating rating = rate(Position.none(Rules.CLASSIC), Texts.code(opener));

        assertThat(rating.loss() * 1296).isCloseTo(lost, Offset.offset(1e-9));
        assertThat(rating.exact()).isTrue();
        assertThat(rating.better().isPresent()).isEqualTo(lost > 0);
    }

    @Test
    void aLossThatIsCalledExactIsThatOfAPlainSearch() {
        int exact = 0;
        for (long seed = 0; seed < 150; seed++) {
            Random random = RandomPositions.random(seed);
            Rules rules = new Rules(
                    3,
                    3,
                    random.nextInt(4) > 0,
                    List.of(FeedbackKind.WHOLE, FeedbackKind.BLACK, FeedbackKind.TOTAL)
                            .get(random.nextInt(3)));
            Code secret = rules.randomCode(random);
            Position position = new Position(
                    rules,
                    Stream.generate(() -> rules.randomCode(random))
                            .filter(guess -> !guess.equals(secret))
                            .limit(2)
                            .map(guess -> new Clue(guess, rules.answer(secret, guess)))
                            .toList());
            List<Code> codes = BruteForce.fitting(position);
            Code guess = rules.randomCode(random);
            Rating rating = rate(position, guess);

            assertThat(rating.loss()).isNotNegative();
            if (rating.exact()) {
                exact++;
                assertThat(rating.loss() * codes.size())
                        .as("seed " + seed)
                        .isCloseTo(totalAfter(guess, codes, rules) - leastTotal(codes, rules), Offset.offset(1e-9));
            }
        }
        assertThat(exact).isGreaterThan(70);
    }

    private static int totalAfter(Code guess, List<Code> codes, Rules rules) {
        return codes.size()
                + Position.none(rules).divide(guess, codes).values().stream()
                        .filter(part -> !part.contains(guess))
                        .mapToInt(part -> leastTotal(part, rules))
                        .sum();
    }

    private static int leastTotal(List<Code> codes, Rules rules) {
        return BruteForce.codes(rules).stream()
                .filter(guess -> codes.contains(guess)
                        || Position.none(rules).divide(guess, codes).size() > 1)
                .mapToInt(guess -> totalAfter(guess, codes, rules))
                .min()
                .orElseThrow();
    }

    @Test
    void aGameTakesWhatItCouldExpectPlusItsLossesLessItsLuck() {
        Position position = Texts.position("colours: 4 / 111 0 0 / 223 2 0 / 324 0 3 / 233 2 0 / 243 3 0");
        List<Grade> grades = IntStream.rangeClosed(1, position.size())
                .mapToObj(rows -> Grade.of(
                                position.first(rows),
                                each -> Rater.of(each, ADVISER, Budget.unlimited()),
                                Budget.unlimited())
                        .orElseThrow())
                .toList();

        assertThat(grades.get(0).rating().best().expected()
                        + grades.stream()
                                .mapToDouble(grade -> grade.rating().loss() - luck(grade))
                                .sum())
                .isCloseTo(position.size(), Offset.offset(1e-9));
    }

    @Test
    void onTheLargestBoardAGuessThatTellsNothingIsEstimatedToLoseAboutOne() {
        Position position = RandomPositions.honest(new Rules(10, 100), 3, new Random(1));
        Rating rating = rate(position, position.row(0).guess());

        assertThat(rating.exact()).isFalse();
        assertThat(rating.loss()).isCloseTo(1, Offset.offset(0.1));
    }

    /**
     * With no rows, all guesses of ten different colours are alike, and one of their scores goes to 35% of the codes.
     */
    @Test
    void onTheLargestBoardNoOpenerIsMarkedDownBesideItsOwnKind() {
        Rules rules = new Rules(10, 100);
        Rater rater =
                Rater.of(Position.none(rules), ADVISER, Budget.unlimited()).orElseThrow();
        Random random = new Random(1);
        Split suggested = ADVISER.suggest(Position.none(rules), Strategy.BEST, Budget.unlimited())
                .orElseThrow()
                .split();

        assertThat(suggested.largestPart() / (double) suggested.codes()).isCloseTo(0.35, Offset.offset(0.03));
        for (int opener = 0; opener < 20; opener++) {
            Code guess = new Rules(10, 100, false, FeedbackKind.WHOLE).randomCode(random);
            assertThat(rater.rate(guess, Budget.unlimited()).better()).isEmpty();
        }
        assertThat(rater.rate(Texts.code("1111111111"), Budget.unlimited()).loss())
                .isGreaterThan(0.5);
    }

    @Test
    void afterALieTooAGuessIsNotMarkedDownBesideItsOwnKind() {
        Position position = Texts.position("colours: 100 / 1 2 3 4 5 6 7 8 9 10 | 0 0 / 1 2 3 4 5 6 7 8 9 10 | 0 1");
        Rater rater = Rater.playingOn(position, ADVISER, Budget.unlimited()).orElseThrow();

        for (int first = 10; first < 100; first += 10) {
            Code guess = Code.of(IntStream.range(first, first + 10).toArray());
            assertThat(rater.rate(guess, Budget.unlimited()).loss()).isLessThan(0.1);
        }
    }

    @Test
    void theCommandsPrintTheAgreedJson() {
        assertThat(Run.of("pegs: 4\ncolours: 2\n1111 3 0\n1122 1 2", "rate", "--guess", "1111", "--json")
                        .out())
                .isEqualTo(
                        "{\"verdict\":\"consistent\",\"canBeSecret\":false,\"loss\":1.0,\"exact\":true,\"better\":\"1 2 1 1\"}\n");
        assertThat(Run.of("colours: 6\n1122 0 0\n1111 1 0", "why", "--json").out())
                .startsWith(
                        "{\"verdict\":\"cheating\",\"complete\":true,\"steps\":[{\"technique\":\"no-keys\",\"rows\":[1],\"given\":[],\"gives\":[{\"colour\":\"1\",\"atMost\":0}],\"text\":")
                .contains("\"gives\":[],\"contradiction\":true");
    }

    /** Returns how many guesses the feedback saved, compared with what the guess could expect. */
    private static double luck(Grade grade) {
        return grade.rating().played().expected()
                - 1
                - grade.next().map(after -> after.best().expected()).orElse(0.0);
    }
}
