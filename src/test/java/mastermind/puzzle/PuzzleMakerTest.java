package mastermind.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.game.Game;
import mastermind.game.Lesson;
import mastermind.game.Level;
import mastermind.rules.Clue;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.rules.Score;
import mastermind.solver.Knowledge;
import mastermind.solver.reason.Reach;
import mastermind.solver.reason.Reasoner;
import mastermind.solver.reason.Reasoning;
import mastermind.solver.reason.Step;
import mastermind.solver.reason.Technique;
import mastermind.solver.search.Budget;
import mastermind.testing.BruteForce;
import mastermind.testing.Run;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzleMakerTest {
    private static Reasoning steps(Position position) {
        return Reasoner.towards(Knowledge.of(position, Budget.unlimited()).orElseThrow(), position, Budget.unlimited());
    }

    @ParameterizedTest
    @EnumSource(Level.class)
    @Tag("slow")
    void aPuzzleHasOneAnswerNoSpareRowAndItsLevel(Level level) {
        List<Rules> boards = List.of(
                Rules.CLASSIC,
                new Rules(3, 10, false),
                new Rules(3, 5, false),
                new Rules(5, 4),
                new Rules(4, 5, true, FeedbackKind.BLACK));
        for (int seed = 0; seed < 25; seed++) {
            Puzzle puzzle = PuzzleMaker.make(boards.get(seed % boards.size()), level, seed, Budget.unlimited())
                    .orElseThrow();
            Position position = puzzle.position();
            Reasoning steps = steps(position);
            int mostRows = steps.steps().stream()
                    .mapToInt(step -> step.rows().size())
                    .max()
                    .orElseThrow();

            assertThat(BruteForce.fitting(position)).containsExactly(puzzle.secret());
            assertThat(position.rows()).noneMatch(Clue::claimsWin);
            assertThat(steps.uses(Technique.SEARCH)).isFalse();
            assertThat(steps.uses(Technique.SUPPOSE)).isEqualTo(level == Level.HARD);
            if (level == Level.EASY) {
                assertThat(mostRows).isEqualTo(1);
                continue;
            }
            assertThat(level == Level.HARD || mostRows == 2).isTrue();
            assertThat(Reasoner.solution(
                            position,
                            puzzle.secret(),
                            level == Level.HARD ? Reach.DIRECT : Reach.ONE_ROW,
                            Budget.unlimited()))
                    .isEmpty();
            assertThat(IntStream.range(0, position.size()))
                    .allMatch(row -> BruteForce.fitting(position.without(row)).size() > 1);
        }
    }

    @ParameterizedTest
    @EnumSource(value = Lesson.class, to = "SUPPOSE")
    void aLessonNeedsItsTechnique(Lesson lesson) {
        Game game = lesson.game();
        List<Technique> later = Stream.of(Lesson.values())
                .skip(lesson.number())
                .filter(Lesson::isPuzzle)
                .map(each -> Technique.valueOf(each.name()))
                .toList();

        assertThat(BruteForce.fitting(game.position()))
                .containsExactly(game.maker().secret().orElseThrow());
        assertThat(steps(game.position()).steps()).map(Step::technique).noneMatch(later::contains);
        assertThat(steps(game.position()).uses(Technique.valueOf(lesson.name())))
                .isTrue();
    }

    @Test
    void theCommandPrintsTypedGamesThatAreTheSameEachTime() {
        String[] command = "puzzle --pegs 3 --colours 0-9 --no-repeats --level easy --count 3 --seed 9".split(" ");
        String printed = Run.of("", command).out();

        assertThat(printed).isEqualTo(Run.of("", command).out());
        assertThat(printed.split("\n\n"))
                .hasSize(3)
                .doesNotHaveDuplicates()
                .allMatch(text -> BruteForce.fitting(Texts.position(text)).size() == 1);
    }

    @ParameterizedTest
    @CsvSource({
        "--pegs 10 --colours 100, too large",
        "--pegs 2 --colours 2 --level hard, no hard puzzle",
        "--pegs 4 --colours 6 --feedback total, no medium puzzle",
        "--pegs 4 --colours 6 --level fiendish, is not a level",
        "--pegs 4 --colours 6 --count 0, --count must be",
        "--technique clash, no technique that a puzzle",
        "--technique suppose --level easy, needs --level hard",
        "--wrong-row --feedback slots, needs both counts"
    })
    void whatCannotBeMadeIsRefused(String options, String cause) {
        Run run = Run.of("", ("puzzle " + options).split(" "));

        assertThat(List.of(run.status(), run.out())).containsExactly(2, "");
        assertThat(run.err()).contains(cause);
    }

    @Test
    void justOneChoiceOfRowAndCodeFitsAPuzzleWithAWrongRow() {
        for (int seed = 0; seed < 6; seed++) {
            Puzzle puzzle = WrongRowMaker.make(
                            seed % 2 == 0 ? Rules.CLASSIC : new Rules(3, 5, false), seed, Budget.unlimited())
                    .orElseThrow();
            Position position = puzzle.position();

            assertThat(BruteForce.fitting(position.withLies(1))).containsExactly(puzzle.secret());
            assertThat(position.wrongRows(puzzle.secret()))
                    .hasSize(1)
                    .allSatisfy((row, due) -> assertThat(
                                    position.row(row).feedback().distanceTo(new Score(due.black(), due.white())))
                            .isEqualTo(1));
        }
    }

    @Test
    void theLevelsOfOneSeedAreUnrelatedAndRiseInDifficulty() {
        for (int seed = 0; seed < 3; seed++) {
            long same = seed;
            List<Puzzle> puzzles = Stream.of(Level.values())
                    .map(level -> PuzzleMaker.make(Rules.CLASSIC, level, same, Budget.unlimited())
                            .orElseThrow())
                    .toList();

            assertThat(puzzles).map(Puzzle::secret).doesNotHaveDuplicates();
            assertThat(puzzles.stream()
                            .map(puzzle -> puzzle.grading().orElseThrow().difficulty())
                            .toList())
                    .isSorted();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"no-whites", "compare-slots", "count-the-group"})
    void theCommandMakesAClassicPuzzleWhoseProofHasTheTechnique(String technique) {
        String puzzle = Run.of("", "puzzle", "--technique", technique).out();

        assertThat(puzzle).startsWith("pegs: 4\ncolours: 6\n");
        assertThat(Run.of(puzzle, "why", "--json").out()).contains("\"technique\":\"" + technique + "\"");
        assertThat(Run.of("", "puzzle", "--technique", technique, "--json").out())
                .containsPattern("\"difficulty\":\\d+");
    }
}
