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
import mastermind.rules.Board;
import mastermind.rules.Clue;
import mastermind.rules.Clues;
import mastermind.rules.Code;
import mastermind.solver.Knowledge;
import mastermind.solver.count.Count;
import mastermind.solver.search.Budget;
import mastermind.testing.BruteForce;
import mastermind.testing.RandomClues;
import mastermind.testing.Texts;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LieSolverTest {
    private static final Budget UNLIMITED = Budget.unlimited();

    /** Up to eleven rows, of which up to five have any feedback at all. In every third position some counts are lost. */
    private static Clues position(long seed) {
        Random random = RandomClues.random(seed);
        Board board = RandomClues.smallBoard(random, 700);
        List<Clue> rows = new ArrayList<>(
                RandomClues.honest(board, random.nextInt(12), random).rows());
        for (int lies = random.nextInt(6); lies > 0 && !rows.isEmpty(); lies--) {
            int row = random.nextInt(rows.size());
            rows.set(
                    row,
                    new Clue(
                            rows.get(row).guess(),
                            board.scores().get(random.nextInt(board.scores().size()))));
        }
        Clues clues = new Clues(board, rows);
        return seed % 3 == 0 ? RandomClues.partlyForgotten(clues, seed) : clues;
    }

    private static List<Code> within(Clues clues, int lies) {
        return BruteForce.codes(clues.board()).stream()
                .filter(code -> BruteForce.wrongRows(clues, code) <= lies)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void theSmallestCodesTheCountAndTheGridAgreeWithBruteForce(int lies) {
        for (long seed = 0; seed < 150; seed++) {
            Clues clues = position(seed);
            List<Code> codes = within(clues, lies);
            String name = "seed " + seed;

            assertThat(LieSolver.smallest(clues, lies, UNLIMITED))
                    .as(name)
                    .isEqualTo(codes.stream().findFirst());
            assertThat(LieSolver.first(clues, lies, 7, UNLIMITED))
                    .as(name)
                    .isEqualTo(codes.stream().limit(7).toList());
            assertThat(LieCounter.count(clues, lies, UNLIMITED)).as(name).isEqualTo(Count.exactly(codes.size()));
            assertThat(LieSolver.knowledge(clues, lies, UNLIMITED))
                    .as(name)
                    .isEqualTo(codes.stream()
                            .map(code -> knownOf(code, clues.board()))
                            .reduce(Knowledge::or));
        }
    }

    private static Knowledge knownOf(Code code, Board board) {
        return new Knowledge(
                board,
                code.colours().mapToObj(Set::of).toList(),
                code.colours().boxed().collect(Collectors.toSet()));
    }

    @Test
    void theFewestWrongRowsAndTheirSetsAgreeWithBruteForce() {
        Set<Integer> met = new HashSet<>();
        for (long seed = 0; seed < 400; seed++) {
            Clues clues = position(seed);
            int fewest = (int) BruteForce.codes(clues.board()).stream()
                    .mapToLong(code -> BruteForce.wrongRows(clues, code))
                    .min()
                    .orElseThrow();
            met.add(fewest);

            assertThat(LieSolver.fewestWrongRows(clues, UNLIMITED))
                    .as("seed " + seed)
                    .isEqualTo(fewest > 3 ? OptionalInt.empty() : OptionalInt.of(fewest));
            if (fewest >= 1 && fewest <= 3) {
                checkRanking(clues, fewest);
            }
        }
        assertThat(met).contains(0, 1, 2, 3, 4);
    }

    private static void checkRanking(Clues clues, int fewest) {
        List<SlipRanking.Cause> causes = SlipRanking.of(Candidates.of(clues, fewest, UNLIMITED), UNLIMITED)
                .causes();

        assertThat(causes)
                .map(SlipRanking.Cause::rows)
                .containsExactlyInAnyOrderElementsOf(within(clues, fewest).stream()
                        .map(code -> List.copyOf(clues.wrongRows(code).keySet()))
                        .distinct()
                        .toList());
        assertThat(causes).map(SlipRanking.Cause::chance).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(causes.stream().mapToDouble(SlipRanking.Cause::chance).sum()).isCloseTo(1, Offset.offset(1e-9));
        for (SlipRanking.Cause cause : causes) {
            List<Clue> rows = new ArrayList<>(clues.rows());
            cause.repairs()
                    .forEach(repair -> rows.set(
                            repair.row(), new Clue(clues.row(repair.row()).guess(), repair.truth())));
            assertThat(BruteForce.fitting(new Clues(clues.board(), rows))).isNotEmpty();
        }
    }

    /** Past the codes that can be listed, the count comes from sums over the rows. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aCountPastTheListIsStillExactForFewRows(int lies) {
        Clues clues = Texts.clues("colours: 8 / 112233 | 1 1 / 345678 | 0 4 / 121212 | 1 0");

        assertThat(LieCounter.count(clues, lies, UNLIMITED))
                .isEqualTo(Count.exactly(BruteForce.codes(clues.board()).stream()
                        .filter(code -> clues.fit(code, lies))
                        .count()));
    }

    @Test
    void oneSlipAmongAHundredRowsOnTheContestBoardIsFound() {
        Clues honest = RandomClues.honest(new Board(10, 100), 100, RandomClues.random(4));
        Clues clues = RandomClues.withSlips(honest, 1, RandomClues.random(4));
        Code secret = new Board(10, 100).randomCode(RandomClues.random(4));

        assertThat(SlipRanking.of(Candidates.of(clues, 1, UNLIMITED), UNLIMITED)
                        .causes()
                        .get(0)
                        .repairs())
                .isEqualTo(SlipRanking.repairs(clues, secret));
    }

    @Test
    void earlyOnALargeBoardTheSampleIsStillOfManyCodes() {
        assertThat(Candidates.of(Texts.clues("colours: 66 / 1 1 1 | 0 0"), 1, UNLIMITED)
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
        assertThat(Slip.of(Texts.clues("colours: 6 / " + guess + " | " + said).row(0), Texts.code("1234")))
                .isEqualTo(slip);
    }
}
