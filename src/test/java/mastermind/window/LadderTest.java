package mastermind.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import mastermind.game.Grading;
import mastermind.game.Lesson;
import mastermind.game.Level;
import mastermind.game.Mode;
import mastermind.game.PuzzleRating;
import mastermind.game.PuzzleSetter;
import mastermind.game.Result;
import mastermind.rules.Rules;
import mastermind.store.Store;
import mastermind.testing.RandomPositions;
import mastermind.testing.Texts;
import mastermind.window.board.RowState;
import mastermind.window.board.RowsPresenter;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LadderTest extends Driver {
    @BeforeEach
    void openAPuzzle() {
        click("Today", "Next puzzle");
        settle();
    }

    private int rating() {
        return store.progress().rating().value();
    }

    private void answerWrongly() {
        play(rows().get(0).split(" ", -1)[0]);
    }

    @Test
    void aCleanAnswerWinsAndTheNextPuzzleIsThereAtOnce() {
        play(secret(Mode.PUZZLE));
        assertThat(rating()).isGreaterThan(PuzzleRating.FIRST.value());
        assertThat(detail())
                .startsWith("Your first answer was right. This puzzle brought your rating to 1,")
                .contains("(+");
        click("Next puzzle");

        assertThat(rows()).isNotEmpty();
        click("Today");
        assertThat(said("puzzle-rating")).contains("You have solved 1 puzzle in all.");
    }

    @Test
    void aWrongAnswerLosesAtOnceAndForGoodThoughThePuzzleCanBeFinished() throws IOException {
        answerWrongly();
        enter();
        int fallen = rating();
        assertThat(fallen).isLessThan(PuzzleRating.FIRST.value());
        click("Undo");
        restart();
        play(secret(Mode.PUZZLE));

        assertThat(detail()).startsWith("You needed 2 answers. This puzzle brought your rating");
        assertThat(rating()).isEqualTo(fallen);
    }

    @Test
    void aHintMakesThePuzzleUnratedAndSaysSoFirst() {
        assertThat(detail()).endsWith("If you take a hint, your rating stays as it is.");
        press("Hint");
        answerWrongly();
        play(secret(Mode.PUZZLE));

        assertThat(rating()).isEqualTo(PuzzleRating.FIRST.value());
        assertThat(detail()).isEqualTo("You had help. This puzzle is unrated, so your rating stays.");
    }

    @Test
    void twoWindowsShareOneRating() throws IOException {
        try (Store other = new Store(home, problem -> fail(problem.toString()))) {
            other.record(new Result(
                    5,
                    Rules.CLASSIC,
                    Optional.of(Level.HARD),
                    Result.Outcome.WON,
                    1,
                    false,
                    OptionalDouble.empty(),
                    List.of(),
                    Optional.of(new Grading(1500, Set.of(Lesson.SUPPOSE))),
                    false,
                    ""));
            play(secret(Mode.PUZZLE));

            assertThat(other.progress().rating().puzzles()).isEqualTo(2);
            click("Today");
            assertThat(said("puzzle-rating")).contains("You have solved 2 puzzles");
        }
    }

    @Test
    void practiceGoesOnWithItsTechniqueAndIsNeverRated() {
        press("Today", "practise-count-the-rest");
        play(secret(Mode.PUZZLE));
        pressMain();

        assertThat(title()).isEqualTo("Count the hits");
        assertThat(((PuzzleSetter) store.game(Mode.PUZZLE).orElseThrow().game().maker())
                        .grading()
                        .orElseThrow()
                        .techniques())
                .containsExactly(Lesson.COUNT_THE_REST);
        assertThat(store.progress().rated()).isEmpty();
    }

    @Test
    void aWrongRowIsAnsweredWithAFlagAndTheCode() throws IOException {
        click("Today", "Find the wrong row");
        settle();
        restart();
        String secret = secret(Mode.PUZZLE);
        int wrong = store.game(Mode.PUZZLE)
                .orElseThrow()
                .game()
                .position()
                .wrongRows(Texts.code(secret))
                .firstKey();
        assertThat(title()).isEqualTo("Find the wrong row");
        play(secret);
        assertThat(warning()).startsWith("Flag the one row");
        act(RowsPresenter.Action.FLAG, wrong);
        play(secret);

        assertThat(detail()).startsWith("Your first answer was right.");
        assertThat(row(wrong).marks()).contains(RowState.Mark.MIS_SCORED);
        pressMain();
        assertThat(title()).isEqualTo("Find the wrong row");
    }

    @Test
    void hintsLeadFromTheWrongRowToTheCode() {
        click("Today", "Find the wrong row");
        settle();
        List<String> texts = new ArrayList<>();
        for (press("Hint"); !titleOf("hint").equals("What the rows tell") && texts.size() < 40; press("Hint")) {
            texts.add(said("hint"));
        }

        assertThat(texts.get(0)).contains("be right");
        assertThat(said("hint")).startsWith("Leave out");
        press("Show the row");
        assertThat(said("hint")).contains("is the wrong one").doesNotContain("The code is");
        press("Show the secret");
        assertThat(said("hint")).contains("The code is");
    }

    @ParameterizedTest
    @ValueSource(ints = {900, 1300, 1700})
    void theRatingSettlesWhereThreePuzzlesInFourAreSolved(int strength) {
        Random random = new Random(strength);
        double chance = IntStream.range(0, 500)
                .mapToDouble(player -> {
                    PuzzleRating rating = PuzzleRating.FIRST;
                    while (rating.puzzles() < 20) {
                        rating = rating.after(
                                rating.aim(),
                                random.nextDouble() < PuzzleRating.chance(strength, rating.aim())
                                        ? PuzzleRating.Outcome.WON
                                        : PuzzleRating.Outcome.UNRATED);
                    }
                    return PuzzleRating.chance(strength, rating.aim());
                })
                .average()
                .orElseThrow();

        assertThat(chance).isBetween(0.7, 0.8);
    }

    @Test
    void aHintDoesNotUndoALossWhichIsAtMostFiftyPoints() {
        answerWrongly();
        press("Hint");
        play(secret(Mode.PUZZLE));

        assertThat(rating()).isEqualTo(PuzzleRating.FIRST.value() - 50);
    }

    @Test
    void noHistoryShowsALowerRatingThanPlainEloGaveIt() {
        for (long seed = 0; seed < 200; seed++) {
            Random random = RandomPositions.random(seed);
            PuzzleRating rating = PuzzleRating.FIRST;
            int released = 1100;
            for (int puzzle = 1; puzzle <= 60; puzzle++) {
                int difficulty = 500 + random.nextInt(1500);
                PuzzleRating.Outcome outcome = PuzzleRating.Outcome.values()[random.nextInt(3)];
                double surprise =
                        (outcome == PuzzleRating.Outcome.WON ? 1 : 0) - PuzzleRating.chance(released, difficulty);
                released = Math.max(
                        400, released + (int) Math.round(Math.max(40, Math.min(400, 1800.0 / puzzle)) * surprise));
                rating = rating.after(difficulty, outcome);

                assertThat(rating.value()).isGreaterThanOrEqualTo(released);
            }
        }
    }
}
