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
import mastermind.game.Result;
import mastermind.rules.Rules;
import mastermind.store.Store;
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
                .startsWith("Your first answer was right. Your rating is now 1,")
                .contains("(+");
        click("Next puzzle");

        assertThat(rows()).isNotEmpty();
        click("Today");
        assertThat(said("puzzle-rating")).contains("You won 1 of the last 1, and have solved 1 in all.");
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

        assertThat(detail()).startsWith("You solved it at try 2. Your rating");
        assertThat(rating()).isEqualTo(fallen);
    }

    @Test
    void aHintLosesToo() {
        press("Hint");

        assertThat(rating()).isLessThan(PuzzleRating.FIRST.value());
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
            assertThat(said("puzzle-rating")).contains("You won 2 of the last 2");
        }
    }

    @Test
    void eachTechniqueCanBePractised() {
        press("Today", "practise-count-the-rest");

        assertThat(title()).isEqualTo("Practice puzzle");
        assertThat(store.game(Mode.PUZZLE)
                        .orElseThrow()
                        .game()
                        .maker()
                        .grading()
                        .orElseThrow()
                        .techniques())
                .contains(Lesson.COUNT_THE_REST);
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
        assertThat(said("hint")).startsWith("The code is");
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
                                random.nextDouble() < new PuzzleRating(strength, 0).chanceAt(rating.aim()));
                    }
                    return new PuzzleRating(strength, 0).chanceAt(rating.aim());
                })
                .average()
                .orElseThrow();

        assertThat(chance).isBetween(0.7, 0.8);
    }
}
