package mastermind.solver.lies;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.search.Budget;
import mastermind.testing.BruteForce;
import mastermind.testing.RandomPositions;
import mastermind.testing.Texts;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LiesTest {
    private static final Budget UNLIMITED = Budget.unlimited();

    @Test
    void theFewestWrongRowsAndTheirSetsAgreeWithBruteForce() {
        Set<Integer> met = new HashSet<>();
        for (long seed = 0; seed < 400; seed++) {
            Position position = RandomPositions.withAnyLies(seed);
            int fewest = (int) BruteForce.codes(position.rules()).stream()
                    .mapToLong(code -> BruteForce.wrongRows(position, code))
                    .min()
                    .orElseThrow();
            met.add(fewest);

            assertThat(Candidates.withFewestLies(position, UNLIMITED)
                            .map(found -> found.position().lies()))
                    .as("seed " + seed)
                    .isEqualTo(fewest > 3 ? Optional.empty() : Optional.of(fewest));
            if (fewest >= 1 && fewest <= 3) {
                checkRanking(position, fewest);
            }
        }
        assertThat(met).contains(0, 1, 2, 3, 4);
    }

    private static void checkRanking(Position position, int fewest) {
        CauseRanking ranking =
                CauseRanking.of(Chances.of(Candidates.of(position.withLies(fewest), UNLIMITED)), true, UNLIMITED);
        List<CauseRanking.WrongRows> causes = ranking.slips();

        assertThat(causes)
                .map(CauseRanking.WrongRows::rows)
                .filteredOn(rows -> rows.size() == fewest)
                .containsExactlyInAnyOrderElementsOf(BruteForce.fitting(position.withLies(fewest)).stream()
                        .map(code -> List.copyOf(position.wrongRows(code).keySet()))
                        .distinct()
                        .toList());
        assertThat(causes).map(CauseRanking.WrongRows::chance).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(Stream.of(CauseRanking.Kind.values())
                                .mapToDouble(ranking::chanceOf)
                                .sum()
                        + ranking.unexplained())
                .isCloseTo(1, Offset.offset(1e-9));
        for (CauseRanking.WrongRows cause : causes) {
            List<Clue> rows = new ArrayList<>(position.rows());
            cause.repairs()
                    .forEach(repair -> rows.set(
                            repair.row(), new Clue(position.row(repair.row()).guess(), repair.truth())));
            assertThat(BruteForce.fitting(new Position(position.rules(), rows))).isNotEmpty();
        }
    }

    @Test
    void oneSlipAmongAHundredRowsOnTheContestBoardIsFound() {
        Position honest = RandomPositions.honest(new Rules(10, 100), 100, RandomPositions.random(4));
        Position position = RandomPositions.withSlips(honest, 1, RandomPositions.random(4));
        Code secret = new Rules(10, 100).randomCode(RandomPositions.random(4));

        assertThat(CauseRanking.of(Chances.of(Candidates.of(position.withLies(1), UNLIMITED)), true, UNLIMITED)
                        .slips()
                        .get(0)
                        .repairs())
                .isEqualTo(CauseRanking.repairs(position, secret));
    }

    @Test
    void earlyOnALargeBoardTheSampleIsStillOfManyCodes() {
        assertThat(Chances.of(Candidates.of(
                                Texts.position("colours: 66 / 1 1 1 | 0 0").withLies(1), UNLIMITED))
                        .all())
                .hasSizeGreaterThan(1000);
    }

    @ParameterizedTest
    @CsvSource({
        "1256, 1 0, BLACK_LEFT_OUT",
        "2156, 0 1, WHITE_LEFT_OUT",
        "1256, 3 0, BLACK_TOO_MANY",
        "1256, 2 1, WHITE_TOO_MANY",
        "2156, 1 1, BLACK_FOR_WHITE",
        "1256, 1 1, WHITE_FOR_BLACK",
        "2156, 2 0, SWAPPED",
        "1156, 1 1, REPEAT_COUNTED_TWICE",
        "1256, 0 0, OTHER",
        "1234, 3 0, WIN_NOT_CALLED",
        "1256, total 1, KEY_LEFT_OUT",
        "1256, total 3, KEY_TOO_MANY",
        "1256, 1 ?, BLACK_LEFT_OUT"
    })
    void aSlipHasItsPlainestName(String guess, String said, Slip slip) {
        assertThat(Slip.of(
                        Rules.CLASSIC,
                        Texts.position("colours: 6 / " + guess + " | " + said).row(0),
                        Texts.code("1234")))
                .isEqualTo(slip);
    }
}
