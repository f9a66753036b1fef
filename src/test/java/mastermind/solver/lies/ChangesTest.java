package mastermind.solver.lies;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.count.Count;
import mastermind.solver.search.Budget;
import mastermind.strategy.Adviser;
import mastermind.testing.BruteForce;
import mastermind.testing.RandomPositions;
import mastermind.testing.Texts;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

class ChangesTest {
    private static final Budget UNLIMITED = Budget.unlimited();
    private static final String CHANGED =
            "colours: 6 / 1122 1 0 / 1344 0 1 / 3526 1 2 / 1462 1 1 / 3632 0 0 / 5415 2 2 / 4155 2 2 / 5541 1 3";

    @Test
    void theChangesAreThoseOfBruteForceUnderAnyRulesFactsAndChecks() {
        int met = 0;
        for (long seed = 0; seed < 400; seed++) {
            Position position =
                    withSomeChecked(RandomPositions.underAnyRules(seed, 300, 7).withLies(0), seed);
            if (BruteForce.fitting(position).isEmpty()) {
                CauseRanking ranking = CauseRanking.of(position, UNLIMITED);
                List<Integer> expected = IntStream.range(1, position.size())
                        .filter(row -> !before(position, row).isEmpty()
                                && !after(position, row).isEmpty())
                        .boxed()
                        .toList();

                assertThat(ranking.changes())
                        .map(change -> change.where().row())
                        .as("seed " + seed)
                        .containsExactlyInAnyOrderElementsOf(expected);
                assertThat(ranking.changes()).map(CauseRanking.Change::where).allSatisfy(change -> {
                    assertThat(change.before().code(UNLIMITED)).isIn(before(position, change.row()));
                    assertThat(change.after().code(UNLIMITED)).isIn(after(position, change.row()));
                });
                assertThat(ranking.slips())
                        .flatMap(CauseRanking.WrongRows::rows)
                        .noneMatch(row -> position.row(row).isChecked());
                assertThat(Adviser.despite(ranking, position, UNLIMITED))
                        .as("seed " + seed)
                        .isPresent();
                met += expected.size();
            }
        }
        assertThat(met).isGreaterThan(30);
    }

    @Test
    void aCheckedRowIsNeverTakenForALie() {
        for (long seed = 0; seed < 300; seed++) {
            Position position =
                    withSomeChecked(RandomPositions.withAnyLies(seed), seed).withLies(1 + (int) (seed % 3));
            List<Code> expected = BruteForce.fitting(position);
            Candidates candidates = Candidates.of(position, UNLIMITED);

            assertThat(candidates.first(100_000)).as("seed " + seed).isEqualTo(expected);
            assertThat(candidates.count()).isEqualTo(Count.exactly(expected.size()));
        }
    }

    @Test
    void theSecretThatWasAboutToBeFoundIsNamedWithOrWithoutTheNewOne() {
        Position position = Texts.position(CHANGED);

        for (Diagnosis found : List.of(
                Diagnosis.of(CauseRanking.of(position, UNLIMITED), position, UNLIMITED),
                Diagnosis.given(Texts.code("4515"), position, UNLIMITED).orElseThrow())) {
            assertThat(found.ranking().leadingChange().orElseThrow().where().row())
                    .isEqualTo(4);
            assertThat(found.secrets()).containsExactly(Texts.code("3632"), Texts.code("4515"));
        }
    }

    @Test
    void aNewScoreOnAnOldRowSpeaksForAChange() {
        Position position = Texts.position(CHANGED).first(5);
        List<Clue> rows = new ArrayList<>(position.rows());
        rows.set(0, rows.get(0).checkedAs(Feedback.of(0, 1)));

        assertThat(CauseRanking.of(position.withRows(rows), UNLIMITED).chanceOf(CauseRanking.Kind.CHANGE))
                .isGreaterThan(CauseRanking.of(position, UNLIMITED).chanceOf(CauseRanking.Kind.CHANGE));
    }

    @Test
    void aChangeAmongAHundredRowsOfSixteenPegsIsFound() {
        Rules rules = new Rules(16, 100);
        Random random = RandomPositions.random(3);
        Code old = rules.randomCode(random);
        Code present = rules.randomCode(random);
        List<Clue> rows = new ArrayList<>();
        while (rows.size() < 100) {
            Code secret = rows.size() < 60 ? old : present;
            Code guess = secret.with(random.nextInt(16), random.nextInt(100))
                    .swapped(random.nextInt(16), random.nextInt(16));
            rows.add(new Clue(guess, rules.answer(secret, guess)));
        }

        assertThat(CauseRanking.of(new Position(rules, rows), UNLIMITED)
                        .leadingChange()
                        .orElseThrow()
                        .where()
                        .row())
                .isEqualTo(60);
    }

    @Test
    void theOddsOfADodgerAreOneOnAverageAgainstAnHonestMaker() {
        Rules rules = new Rules(3, 3);
        double sum = 0;
        for (Code secret : BruteForce.codes(rules)) {
            Position game = Position.none(rules);
            while (game.rows().stream().noneMatch(Clue::claimsWin)) {
                Code guess = BruteForce.fitting(game).get(0);
                game = game.with(new Clue(guess, rules.answer(secret, guess)));
            }
            Luck luck = Luck.of(game, UNLIMITED).orElseThrow();
            assertThat(luck.and(luck).odds())
                    .as("a repeated secret counts once")
                    .isEqualTo(luck.odds());
            sum += luck.odds();
        }

        assertThat(sum / 27).isCloseTo(1, Offset.offset(1e-9));
    }

    private static Position withSomeChecked(Position position, long seed) {
        Random random = RandomPositions.random(~seed);
        return position.withRows(position.rows().stream()
                .map(clue -> random.nextInt(6) == 0 ? clue.checkedAs(clue.feedback()) : clue)
                .toList());
    }

    private static List<Code> before(Position position, int row) {
        return BruteForce.fitting(position.first(row));
    }

    private static List<Code> after(Position position, int row) {
        return BruteForce.fitting(position.only(IntStream.range(0, position.size())
                .filter(at -> at >= row || position.row(at).isChecked())
                .boxed()
                .toList()));
    }
}
