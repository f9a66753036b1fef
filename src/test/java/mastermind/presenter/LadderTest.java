package mastermind.presenter;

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
import mastermind.presenter.board.RowState;
import mastermind.presenter.panel.VerdictState;
import mastermind.presenter.progress.LadderPresenter;
import mastermind.rules.RowIndex;
import mastermind.rules.Rules;
import mastermind.store.Store;
import mastermind.testing.Texts;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LadderTest extends PresenterFixture {
    @BeforeEach
    void openAPuzzle() {
        app.ladder.nextPuzzle();
        background.finishAll();
    }

    private int rating() {
        return store.progress().rating().value();
    }

    private void answerWrongly() {
        play(rows().get(0).split(" ", -1)[0]);
    }

    private LadderPresenter.State page() {
        app.today.show();
        return app.ladder.state.get().orElseThrow();
    }

    @Test
    void aCleanAnswerWinsAndTheNextPuzzleIsThereAtOnce() {
        play(secret(Mode.PUZZLE));
        assertThat(rating()).isGreaterThan(PuzzleRating.FIRST.value());
        assertThat(detail())
                .startsWith("At the first try, without help. Your rating: 1,")
                .contains("(+");
        app.verdict.perform(VerdictState.Command.NEW_GAME);

        assertThat(rows()).isNotEmpty();
        assertThat(page().record()).contains("You won 1 of the last 1.", "1 easy");
    }

    @Test
    void aWrongAnswerLosesAtOnceAndForGoodThoughThePuzzleCanBeFinished() throws IOException {
        answerWrongly();
        app.entry.submit();
        int fallen = rating();
        assertThat(fallen).isLessThan(PuzzleRating.FIRST.value());
        app.setup.undo();
        close();
        open();
        play(secret(Mode.PUZZLE));

        assertThat(detail()).startsWith("At try 2, without help.");
        assertThat(rating()).isEqualTo(fallen);
    }

    @Test
    void aHintLosesToo() {
        perform(VerdictState.Command.HINT);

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
            assertThat(page().ratings()).hasSize(3).isSorted();
        }
    }

    @Test
    void theWeakestTechniqueIsOfferedForPractice() {
        assertThat(page().weakest()).isEmpty();
        app.ladder.nextPuzzle();
        answerWrongly();
        LadderPresenter.Skill weakest = page().weakest().orElseThrow();
        app.ladder.take(weakest);
        background.finishAll();

        assertThat(title()).isEqualTo("Practice: " + weakest.name());
        assertThat(weakest.figure()).isEqualTo("0 of 1");
        assertThat(store.game(Mode.PUZZLE)
                        .orElseThrow()
                        .game()
                        .maker()
                        .grading()
                        .orElseThrow()
                        .techniques())
                .contains(weakest.lesson());
    }

    @Test
    void aWrongRowIsAnsweredWithAFlagAndTheCode() throws IOException {
        app.ladder.findTheWrongRow();
        background.finishAll();
        close();
        open();
        String secret = secret(Mode.PUZZLE);
        int wrong = store.game(Mode.PUZZLE)
                .orElseThrow()
                .game()
                .position()
                .wrongRows(Texts.code(secret))
                .firstKey();
        assertThat(title()).isEqualTo("Find the wrong row");
        play(secret);
        assertThat(entry().warning().orElseThrow().reason().spoken()).startsWith("Flag the one row");
        app.rows.perform(RowState.Action.FLAG, new RowIndex(wrong));
        play(secret);

        assertThat(detail()).startsWith("At the first try");
        assertThat(row(wrong).marks()).contains(RowState.Mark.MIS_SCORED);
        perform(VerdictState.Command.NEW_GAME);
        assertThat(title()).isEqualTo("Find the wrong row");
    }

    @Test
    void hintsLeadFromTheWrongRowToTheCode() {
        app.ladder.findTheWrongRow();
        background.finishAll();
        List<String> texts = new ArrayList<>();
        for (perform(VerdictState.Command.HINT);
                !hint().title().equals("Every slot is settled") && texts.size() < 40;
                perform(VerdictState.Command.HINT)) {
            texts.add(hint().text().spoken());
        }

        assertThat(texts.get(0)).contains("be right");
        assertThat(hint().text().spoken()).startsWith("The code is");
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
