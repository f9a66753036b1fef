package mastermind.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import mastermind.game.Lesson;
import mastermind.game.Level;
import mastermind.game.Mode;
import mastermind.game.Notes;
import mastermind.presenter.panel.Card;
import mastermind.presenter.panel.HintState;
import mastermind.presenter.panel.VerdictState;
import mastermind.presenter.setup.Preset;
import mastermind.presenter.state.Choice;
import mastermind.presenter.state.Palette;
import mastermind.rules.FeedbackKind;
import mastermind.rules.RowIndex;
import mastermind.testing.BruteForce;
import mastermind.testing.CustomGames;
import mastermind.wording.Words;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PuzzleTest extends PresenterFixture {
    private static final String KNUTH = "colours: 6\n1122 1 0\n1344 0 1\n3526 1 2\n";

    private void paste(String text) {
        app.imports.paste(text);
        background.finishAll();
        app.imports.playAsPuzzle();
        background.finishAll();
    }

    @Test
    void aWrongAnswerIsMetByTheRowThatRulesItOutAndMayBeTriedAgain() {
        paste(KNUTH + "1462 1 1\n3632 4 0");
        assertThat(labels(app.rows.state.get().secret())).isEqualTo("????");
        assertThat(app.solver.guesses.get()).isEmpty();

        play("3336");
        assertThat(entry().warning().orElseThrow().reason().spoken())
                .startsWith("Row 1 rules this out: it would have scored 0 black 0 white, not 1 black 0 white.");
        assertThat(app.spotlight.get().rows()).containsExactly(new RowIndex(0));
        assertThat(rows()).hasSize(4);

        type("3632");
        app.entry.submit();
        assertThat(title()).isEqualTo("Puzzle solved");
        assertThat(store.progress().puzzles()).singleElement().matches(result -> result.won() && !result.aided());
    }

    @Test
    void rowsThatLeaveSeveralCodesAreNoPuzzle() {
        app.imports.paste("colours: 6\n1122 1 0\n3632 4 0");
        background.finishAll();

        assertThat(app.imports.state.get().orElseThrow().playable()).isFalse();
    }

    @Test
    void aHintTakesTheLightFromAWrongAnswer() {
        app.learn.start(Lesson.COUNT_THE_REST);
        play("122");
        perform(VerdictState.Command.HINT);

        assertThat(entry().warning()).isEmpty();
        assertThat(app.spotlight.get().rows()).containsExactly(new RowIndex(1));
    }

    @Test
    void aCustomBoardGetsAPuzzleOrTheReasonWhyNot() {
        app.setup.chooseMode(Mode.PUZZLE);
        for (String pegs : List.of("5", "12")) {
            app.setup.startCustom(CustomGames.of(
                    pegs, "6", true, FeedbackKind.WHOLE, app.setup.custom().maker(), "", ""));
            background.finishAll();
        }

        assertThat(title()).startsWith("Easy puzzle, rated");
        assertThat(entry().pegs()).hasSize(5);
        assertThat(app.notices.problems.get()).singleElement().asString().startsWith("Puzzles take 3 to 5 pegs");
    }

    @Test
    void aPuzzleWithItsNotesSurvivesARestartAndIsSharedAsItsRows() throws IOException {
        app.setup.chooseMode(Mode.PUZZLE);
        app.setup.chooseBoard(Preset.LOCK);
        app.setup.chooseOpponent(Level.HARD);
        background.finishAll();
        app.notes.cycle(new Notes.Cell(1, 2));
        List<Object> before = List.of(rows(), app.notes.state.get(), secret(Mode.PUZZLE));
        close();
        open();
        assertThat(List.of(rows(), app.notes.state.get(), secret(Mode.PUZZLE))).isEqualTo(before);

        app.exports.copyPuzzle();
        app.setup.newGame();
        paste(clipboard);
        assertThat(List.of(title(), rows())).containsExactly("Hard puzzle", before.get(0));
    }

    @Test
    void aLessonReplacesOnlyAnotherLesson() {
        paste(KNUTH + "1462 1 1\n3632 4 0");
        app.notes.cycle(new Notes.Cell(Notes.ANY_SLOT, 2));
        List<Object> before = List.of(rows(), app.notes.state.get());
        app.learn.start(Lesson.NO_BLACKS);
        assertThat(app.notices.remark.get()).isEqualTo("Your game is kept under Puzzles.");
        app.learn.start(Lesson.NO_KEYS);
        assertThat(app.notices.remark.get()).isEqualTo("Undo brings the previous game back.");
        app.setup.chooseMode(Mode.PUZZLE);

        assertThat(List.of(rows(), app.notes.state.get())).isEqualTo(before);
    }

    @Test
    void aPuzzleThatIsGivenUpIsWalkedThroughFromItsFirstStep() {
        app.learn.start(Lesson.NO_BLACKS);
        app.notes.cycle(new Notes.Cell(Notes.ANY_SLOT, 2));
        perform(VerdictState.Command.GIVE_UP);
        List<String> titles = new ArrayList<>();
        for (perform(VerdictState.Command.WALK_THROUGH);
                hint().actions().contains(HintState.Action.NEXT);
                app.hints.perform(HintState.Action.NEXT)) {
            titles.add(hint().title());
        }

        assertThat(titles).containsExactly("No key pegs", "No blacks");
        assertThat(hint().text().spoken()).isEqualTo("The code is green 2, green 2, red 1.");
    }

    @Test
    void theLessonsFollowEachOtherAndAreOfferedOnlyAtTheFirstLaunch() throws IOException {
        assertThat(app.learn.state.get().filter(Card.Learning::isOffer).isPresent())
                .isTrue();
        close();
        open();
        assertThat(app.learn.state.get().filter(Card.Learning::isOffer).isPresent())
                .isFalse();

        app.learn.start(Lesson.NO_KEYS);
        for (Lesson lesson : Lesson.values()) {
            assertThat(title()).isEqualTo("Lesson " + lesson.number() + " of 15");
            assertThat(app.learn.upNext()).contains(lesson);
            switch (lesson) {
                case TELL_THEM_APART -> play("531");
                case GUESS_TO_LEARN -> play("332");
                default -> play(secret(lesson));
            }
            if (!lesson.isPuzzle()) {
                play(labels(Palette.of(lesson.game())
                        .of(BruteForce.fitting(store.game(lesson.ownKey().orElseThrow())
                                        .orElseThrow()
                                        .game()
                                        .position())
                                .get(0))));
            }
            perform(VerdictState.Command.NEW_GAME);
        }
        assertThat(title()).isEqualTo("Break the code");
        assertThat(store.progress().all()).isEmpty();
        assertThat(app.learn.upNext()).isEmpty();
    }

    @Test
    void lessonsAreRememberedAndGoOnWhereThePlayerStopped() throws IOException {
        app.learn.start(Lesson.NO_KEYS);
        play(secret(Lesson.NO_KEYS));
        perform(VerdictState.Command.NEW_GAME);
        app.notes.cycle(new Notes.Cell(Notes.TWICE, 2));
        app.setup.chooseMode(Mode.BREAK);
        close();
        open();
        app.learn.start(app.learn.upNext().orElseThrow());

        assertThat(app.learn.lessons.get())
                .filteredOn(Choice::selected)
                .map(Choice::value)
                .containsExactly(Lesson.NO_KEYS);
        assertThat(title()).isEqualTo("Lesson 2 of 15");
        assertThat(app.notes.state.get().spokenAt(new Notes.Cell(Notes.TWICE, 2)))
                .endsWith("blue 3 occurs at most once.");
    }

    @Test
    void aLessonOnGuessingIsLostByAPlausibleGuessAndOfferedAgain() throws IOException {
        app.learn.start(Lesson.GUESS_TO_LEARN);
        play("112");
        close();
        open();
        play("113");
        assertThat(title()).isEqualTo("The rows ran out");
        perform(VerdictState.Command.NEW_GAME);

        assertThat(title()).isEqualTo("Lesson 15 of 15");
        assertThat(app.learn.lessons.get()).noneMatch(Choice::selected);
    }

    @ParameterizedTest
    @EnumSource(value = Lesson.class, from = "TELL_THEM_APART")
    void aLessonOnGuessingNamesTheCodesThatFit(Lesson lesson) {
        List<String> codes = BruteForce.fitting(lesson.game().position()).stream()
                .map(code -> lesson.game().pegSet().of(code).replace(" ", ""))
                .toList();

        assertThat(Words.of("lesson.text", lesson)).contains("fit: " + Words.list(codes) + ".");
    }
}
