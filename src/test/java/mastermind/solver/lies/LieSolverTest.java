package mastermind.solver.lies;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.solver.Knowledge;
import mastermind.solver.count.Count;
import mastermind.solver.search.Budget;
import mastermind.testing.BruteForce;
import mastermind.testing.RandomPositions;
import mastermind.testing.Texts;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LieSolverTest {
    private static final Budget UNLIMITED = Budget.unlimited();

    /** Up to eleven rows, of which up to five have any feedback at all. In every third position some counts are lost. */
    private static Position position(long seed) {
        Random random = RandomPositions.random(seed);
        Rules rules = RandomPositions.smallBoard(random, 700);
        List<Clue> rows = new ArrayList<>(
                RandomPositions.honest(rules, random.nextInt(12), random).rows());
        for (int lies = random.nextInt(6); lies > 0 && !rows.isEmpty(); lies--) {
            int row = random.nextInt(rows.size());
            rows.set(
                    row,
                    new Clue(
                            rows.get(row).guess(),
                            rules.scores().get(random.nextInt(rules.scores().size()))));
        }
        Position position = new Position(rules, rows);
        return seed % 3 == 0 ? RandomPositions.partlyForgotten(position, seed) : position;
    }

    private static List<Code> within(Position position, int lies) {
        return BruteForce.codes(position.rules()).stream()
                .filter(code -> BruteForce.wrongRows(position, code) <= lies)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void theSmallestCodesTheCountAndTheGridAgreeWithBruteForce(int lies) {
        for (long seed = 0; seed < 150; seed++) {
            Position position = position(seed);
            List<Code> codes = within(position, lies);
            String name = "seed " + seed;

            assertThat(LieSolver.smallest(position, lies, UNLIMITED))
                    .as(name)
                    .isEqualTo(codes.stream().findFirst());
            assertThat(LieSolver.first(position, lies, 7, UNLIMITED))
                    .as(name)
                    .isEqualTo(codes.stream().limit(7).toList());
            assertThat(LieCounter.count(position, lies, UNLIMITED)).as(name).isEqualTo(Count.exactly(codes.size()));
            assertThat(LieSolver.knowledge(position, lies, UNLIMITED))
                    .as(name)
                    .isEqualTo(codes.stream()
                            .map(code -> knownOf(code, position.rules()))
                            .reduce(Knowledge::or));
        }
    }

    private static Knowledge knownOf(Code code, Rules rules) {
        return new Knowledge(
                rules,
                code.colours().mapToObj(Set::of).toList(),
                code.colours().boxed().collect(Collectors.toSet()));
    }

    @Test
    void theFewestWrongRowsAndTheirSetsAgreeWithBruteForce() {
        Set<Integer> met = new HashSet<>();
        for (long seed = 0; seed < 400; seed++) {
            Position position = position(seed);
            int fewest = (int) BruteForce.codes(position.rules()).stream()
                    .mapToLong(code -> BruteForce.wrongRows(position, code))
                    .min()
                    .orElseThrow();
            met.add(fewest);

            assertThat(LieSolver.fewestWrongRows(position, UNLIMITED))
                    .as("seed " + seed)
                    .isEqualTo(fewest > 3 ? OptionalInt.empty() : OptionalInt.of(fewest));
            if (fewest >= 1 && fewest <= 3) {
                checkRanking(position, fewest);
            }
        }
        assertThat(met).contains(0, 1, 2, 3, 4);
    }

    private static void checkRanking(Position position, int fewest) {
        List<SlipRanking.Cause> causes = SlipRanking.of(Candidates.of(position, fewest, UNLIMITED), UNLIMITED)
                .causes();

        assertThat(causes)
                .map(SlipRanking.Cause::rows)
                .containsExactlyInAnyOrderElementsOf(within(position, fewest).stream()
                        .map(code -> List.copyOf(position.wrongRows(code).keySet()))
                        .distinct()
                        .toList());
        assertThat(causes).map(SlipRanking.Cause::chance).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(causes.stream().mapToDouble(SlipRanking.Cause::chance).sum()).isCloseTo(1, Offset.offset(1e-9));
        for (SlipRanking.Cause cause : causes) {
            List<Clue> rows = new ArrayList<>(position.rows());
            cause.repairs()
                    .forEach(repair -> rows.set(
                            repair.row(), new Clue(position.row(repair.row()).guess(), repair.truth())));
            assertThat(BruteForce.fitting(new Position(position.rules(), rows))).isNotEmpty();
        }
    }

    /** Past the codes that can be listed, the count comes from sums over the rows. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aCountPastTheListIsStillExactForFewRows(int lies) {
        Position position = Texts.position("colours: 8 / 112233 | 1 1 / 345678 | 0 4 / 121212 | 1 0");

        assertThat(LieCounter.count(position, lies, UNLIMITED))
                .isEqualTo(Count.exactly(BruteForce.codes(position.rules()).stream()
                        .filter(code -> position.fit(code, lies))
                        .count()));
    }

    @Test
    void oneSlipAmongAHundredRowsOnTheContestBoardIsFound() {
        Position honest = RandomPositions.honest(new Rules(10, 100), 100, RandomPositions.random(4));
        Position position = RandomPositions.withSlips(honest, 1, RandomPositions.random(4));
        Code secret = new Rules(10, 100).randomCode(RandomPositions.random(4));

        assertThat(SlipRanking.of(Candidates.of(position, 1, UNLIMITED), UNLIMITED)
                        .causes()
                        .get(0)
                        .repairs())
                .isEqualTo(SlipRanking.repairs(position, secret));
    }

    @Test
    void earlyOnALargeBoardTheSampleIsStillOfManyCodes() {
        assertThat(Candidates.of(Texts.position("colours: 66 / 1 1 1 | 0 0"), 1, UNLIMITED)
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
        "1256, total 1, KEY_LEFT_OUT",
        "1256, total 3, KEY_TOO_MANY",
        "1256, 1 ?, BLACK_LEFT_OUT"
    })
    void aSlipHasItsPlainestName(String guess, String said, Slip slip) {
        assertThat(Slip.of(
                        Texts.position("colours: 6 / " + guess + " | " + said).row(0), Texts.code("1234")))
                .isEqualTo(slip);
    }
}
