package mastermind.solver.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mastermind.game.Game;
import mastermind.rules.Feedback;
import mastermind.rules.Misreading;
import mastermind.rules.Position;
import mastermind.rules.Score;
import mastermind.solver.reason.Reasoner;
import mastermind.solver.search.Budget;
import mastermind.solver.search.Search;
import mastermind.testing.BruteForce;
import mastermind.testing.RandomPositions;
import mastermind.testing.Texts;
import mastermind.testing.Verdicts;
import mastermind.wording.ExplanationWords;
import mastermind.wording.Names;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExplainerTest {
    private static Explanation explain(Position position) {
        return Verdicts.explanation(position, Budget.unlimited());
    }

    @Test
    void agreesWithBruteForce() {
        int explained = 0;
        for (long seed = 0; seed < 900; seed++) {
            Position position = RandomPositions.honestOrNot(seed);
            if (Search.anyCode(position, Budget.unlimited()).isEmpty()) {
                check(position, explain(position), "seed " + seed);
                explained++;
            }
        }
        assertThat(explained).isGreaterThan(150);
    }

    private static void check(Position position, Explanation explanation, String seed) {
        // Each code as the set of rows that it fits.
        Set<Integer> fitted = BruteForce.codes(position.rules()).stream()
                .map(code -> IntStream.range(0, position.size())
                        .filter(row -> position.fits(row, code))
                        .map(row -> 1 << row)
                        .sum())
                .collect(Collectors.toSet());
        IntPredicate contradict = rows -> fitted.stream().noneMatch(set -> (set & rows) == rows);
        int conflict = explanation.conflict().stream().mapToInt(row -> 1 << row).sum();

        assertThat(explanation.firstImpossibleRow())
                .as(seed)
                .isEqualTo(IntStream.range(0, position.size())
                        .filter(row -> contradict.test((2 << row) - 1))
                        .min()
                        .orElseThrow());
        assertThat(contradict.test(conflict)).as(seed).isTrue();
        assertThat(explanation.conflict())
                .as(seed)
                .isSorted()
                .hasSize(IntStream.range(0, 1 << position.size())
                        .filter(contradict)
                        .map(Integer::bitCount)
                        .min()
                        .orElseThrow());
        Map<Integer, Set<Feedback>> repairs = new TreeMap<>();
        for (int row = 0; row < position.size(); row++) {
            repairs.put(
                    row,
                    position
                            .divide(position.row(row).guess(), BruteForce.fitting(position.without(row)))
                            .keySet()
                            .stream()
                            .collect(Collectors.toSet()));
        }
        repairs.values().removeIf(Set::isEmpty);
        assertThat(explanation.suspects())
                .as(seed)
                .map(Explanation.Suspect::row)
                .containsExactlyElementsOf(repairs.keySet());
        for (Explanation.Suspect suspect : explanation.suspects()) {
            assertThat(suspect.repairs())
                    .as(seed)
                    .containsExactlyInAnyOrderElementsOf(repairs.get(suspect.row()))
                    .map(repair -> new Score(repair.black(), repair.white()))
                    .map(position.row(suspect.row()).feedback()::distanceTo)
                    .isSorted();
        }
    }

    @Test
    void aShortGameWithFiveWhitesIsRepairedInEitherRow() {
        Explanation explanation = explain(Texts.position("1 2 3 4 5 | 0 5 / 4 5 1 3 2 | 1 0"));

        assertThat(explanation.conflict()).containsExactly(0, 1);
        assertThat(explanation.suspects().get(1).repairs()).contains(Feedback.of(1, 4));
    }

    @Test
    void twoWrongRowsLeaveNoSuspect() {
        assertThat(explain(Texts.position("colours: 2 / 12 0 0 / 22 0 0 / 11 0 0"))
                        .suspects())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "colours: 2 / 11 0 0 / 22 0 0; has no hits",
                "repeats: no / 1234 0 0; But only [5 6] are left",
                "1234 1 1 / 1234 1 2; But they should have the same",
                "1234 4 0 / 1255 1 0; in those slots row 1 can have only 2 in place",
                "12345 0 5 / 45132 1 0; differ only in their order",
                "RRGG 0 0 / RBBO 1 3; but [R] would give it 1",
                "1122 1 2 / 3344 2 0; 5 hits together. But there are only 4 slots",
                "1234 1 2 / 1235 3 0; differ only in slot 4. Row 2 has 2 more in place",
                "1234 0 1 / 2315 0 3; Row 2 is left with [5], and row 1 with [4]. Row 2 has 2 more hits"
            })
    void aSimpleConflictHasAReasonThatCanBeChecked(String text, String reason) {
        Game game = Texts.game(text);

        List<String> lines = new ExplanationWords(game.position(), Names.of(game))
                .proof(Reasoner.proof(game.position(), explain(game.position()).conflict(), Budget.unlimited()));

        assertThat(lines).hasSizeBetween(2, 4);
        assertThat(String.join(" ", lines)).contains(reason).endsWith("So no code fits.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "1111 0 1 / 1234 0 2; SWAP_BLACK_AND_WHITE",
                "1111 2 2 / 1122 2 3; WHITE_IS_TOTAL",
                "repeats: no / 1234 1 0 / 1256 1 0; ALLOW_REPEATS",
                "1122 0 0 / 3344 0 0 / 5566 0 0; ONE_MORE_COLOUR"
            })
    void noticesWhenTheRulesAreTheCause(String text, Misreading fix) {
        assertThat(explain(Texts.position(text)).ruleFixes()).contains(fix);
        assertThat(explain(Texts.position("1234 1 1 / 1234 2 2")).ruleFixes()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 6})
    void theConflictComesFirstHoweverLongItIs(int rows) {
        Game game = Texts.game(IntStream.rangeClosed(1, rows)
                .mapToObj(colour -> colour + " 0 0")
                .collect(Collectors.joining(" / ", "colours: " + rows + " / ", "")));

        assertThat(new ExplanationWords(game.position(), Names.of(game))
                        .outline(explain(game.position()))
                        .get(1))
                .contains("cannot all be right");
    }

    @Test
    void theOutlineHasTheConflictAndTheSuspectsBeforeAnyRepair() {
        Position position = Texts.position("1234 1 1 / 1234 1 2");
        Explanation outline = Explainer.outline(position, Budget.unlimited());

        assertThat(outline.conflict()).hasSize(2);
        assertThat(outline.suspects())
                .hasSize(2)
                .allMatch(suspect -> suspect.repairs().isEmpty());
        assertThat(outline.complete()).isFalse();
        assertThat(Explainer.completed(outline, position, Budget.unlimited()).complete())
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"closing", "full", "selfplay", "traps"})
    void aLargeConflictIsContradictoryAndMinimal(String family) {
        List<Position> cheating = Texts.positions(family).stream()
                .filter(position -> Search.anyCode(position, Budget.unlimited()).isEmpty())
                .limit(5)
                .toList();
        assertThat(cheating).hasSize(5);
        for (Position position : cheating) {
            Position conflict = position.only(explain(position).conflict());

            assertThat(Search.anyCode(conflict, Budget.unlimited())).isEmpty();
            for (int row = 0; row < conflict.size(); row++) {
                assertThat(Search.anyCode(conflict.without(row), Budget.unlimited())
                                .orElseThrow())
                        .matches(conflict.without(row)::allows);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"pegs: 4", "1122 1 0", "1122 1 0 / 1344 0 1 / 3526 1 2"})
    void noConflictIsInventedForCluesThatSomeCodeFits(String game) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Explainer.outline(Texts.position(game), Budget.unlimited()));
    }
}
