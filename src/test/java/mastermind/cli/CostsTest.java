package mastermind.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.IntStream;
import mastermind.game.Alphabets;
import mastermind.notation.text.RowText;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Marks;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.count.Count;
import mastermind.solver.search.Budget;
import mastermind.testing.BruteForce;
import mastermind.testing.ChildJava;
import mastermind.testing.RandomPositions;
import mastermind.testing.Run;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Input within the limits is answered in a small heap, and with bounded work. */
@Tag("slow")
class CostsTest {

    @TempDir
    Path folder;

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aMillionCodesWithLongNamesAreListedInASmallHeap() throws IOException, InterruptedException {
        Files.writeString(folder.resolve("game.txt"), "pegs: 16\ncolours: crimson lavender turquoise magenta\n");

        assertThat(ChildJava.run(
                        folder, "\"$JAVA\" -Xmx256m mastermind.Main list --limit 1000000 --json game.txt | tail -c 30"))
                .endsWith("\"],\"complete\":false}\nexit 0");
    }

    @Test
    void severalLiesOnASmallBoardAreCountedInOnePassOverItsCodes() {
        Position position = RandomPositions.honest(new Rules(3, 40), 16, RandomPositions.random(1))
                .withLies(3);
        Budget budget = Budget.unlimited();

        assertThat(Candidates.of(position, budget).count())
                .isEqualTo(Count.exactly(BruteForce.fitting(position).size()));
        assertThat(budget.steps()).isLessThan(2000);
    }

    @Test
    void aRatingWhoseProofIsCostlyIsMarkedAsAnEstimate() {
        assertThat(Run.of(
                                "",
                                "rate",
                                Texts.RESOURCES
                                        .resolve("hard/slow-rate-5x5.txt")
                                        .toString(),
                                "--guess",
                                "EAFCD",
                                "--json")
                        .out())
                .contains("\"exact\":false");
    }

    @Test
    void copiesOfARowAreAskedAboutOnce() {
        Position position =
                Texts.position("colours: 10 / scoring: unknown / " + "123456 0 2 / ".repeat(999) + "654321 ?");

        assertThat(position.condensed().rows()).containsExactly(position.row(0));
        assertThat(position.withLies(1).condensed().size()).isEqualTo(2);
    }

    @Test
    void aMediumPuzzleIsFoundUnderAnUnknownScoringOnALargeBoard() {
        String puzzle = Run.of("", "puzzle", "--pegs", "6", "--colours", "10", "--scoring", "unknown")
                .out();

        assertThat(Run.of(puzzle, "count").out()).isEqualTo("1\n");
    }

    @Test
    void aGameInWhichTotalsTellNothingIsPlayedToItsEnd() {
        assertThat(Run.of("", "evaluate --pegs 7 --colours 7 --no-repeats --feedback total --games 1 --json".split(" "))
                        .out())
                .startsWith("{\"games\":1,\"total\":3022,");
    }

    @Test
    void aCostlyExplanationKeepsItsVerdictAndConflictAndSaysWhereItStopped() {
        Random random = RandomPositions.random(4);
        Rules rules = new Rules(16, 10, true, FeedbackKind.BLACK);
        Code secret = rules.randomCode(random);
        Position position = new Position(
                rules,
                IntStream.range(0, 36)
                        .mapToObj(row -> {
                            Code guess = rules.randomCode(random);
                            return new Clue(
                                    guess,
                                    new Feedback(
                                            FeedbackKind.BLACK,
                                            rules.answer(secret, guess).black() + (row % 12 == 0 ? 2 : 0),
                                            0,
                                            Marks.ABSENT));
                        })
                        .toList());

        String out = Run.of(RowText.write(position, Alphabets.fromOne(10)), "explain")
                .out();

        assertThat(out).startsWith("You are cheating!").containsSubsequence("cannot", "hit its limit");
    }
}
