package mastermind.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import mastermind.game.Lesson;
import mastermind.game.Level;
import mastermind.game.Mode;
import mastermind.game.Notes;
import mastermind.rules.RowIndex;
import mastermind.testing.BruteForce;
import mastermind.window.parts.Palette;
import mastermind.window.parts.PegMark;
import mastermind.window.setup.Preset;
import mastermind.wording.Listed;
import mastermind.wording.Words;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PuzzleTest extends Driver {
    private static final String KNUTH = "colours: 6\n1122 1 0\n1344 0 1\n3526 1 2\n";

    private void pastePuzzle(String text) {
        paste(text);
        press("Play as a puzzle");
    }

    @Test
    void aWrongAnswerIsMetByTheRowThatRulesItOutAndMayBeTriedAgain() {
        pastePuzzle(KNUTH + "1462 1 1\n3632 4 0");
        assertThat(shield()).isEqualTo("????");
        assertThat(cards()).doesNotContain("advice");

        play("3336");
        assertThat(warning())
                .startsWith(
                        "Row 1 rules this out. With that code the row would have 0 in place and 0 misplaced, but the row has 1 in place and 0 misplaced.");
        assertThat(screen().spotlight().rows()).containsExactly(new RowIndex(0));
        assertThat(rows()).hasSize(4);

        type("3632");
        enter();
        assertThat(title()).isEqualTo("Puzzle solved");
        assertThat(store.progress().puzzles()).singleElement().matches(result -> result.won() && !result.aided());
    }

    @Test
    void rowsThatLeaveSeveralCodesAreNoPuzzle() {
        paste("colours: 6\n1122 1 0\n3632 4 0");

        assertThat(offers("Play as a puzzle")).isFalse();
    }

    @Test
    void aHintTakesTheLightFromAWrongAnswer() {
        startLesson(Lesson.COUNT_THE_REST);
        play("122");
        press("Hint");

        assertThat(warning()).isEmpty();
        assertThat(screen().spotlight().rows()).containsExactly(new RowIndex(1));
    }

    @Test
    void aCustomBoardGetsAPuzzleOrTheReasonWhyNot() {
        goTo(Mode.PUZZLE);
        custom("pegs: 5 / colours: 6");
        settle();
        assertThat(title()).isEqualTo("Easy puzzle");
        assertThat(entry().pegs()).hasSize(5);

        fillCustom("pegs: 12 / colours: 6");
        assertThat(page()).contains("Puzzles take 3 to 5 slots");
        assertThat(offers("Start")).isFalse();
    }

    @Test
    void aPuzzleWithItsNotesSurvivesARestartAndIsSharedAsItsRows() throws IOException {
        goTo(Mode.PUZZLE);
        choose(Preset.LOCK);
        choose(Level.HARD);
        settle();
        notes().cycle(new Notes.Cell(1, 2));
        List<Object> before = List.of(rows(), marked(PegMark.CROSSED), secret(Mode.PUZZLE));
        restart();
        assertThat(List.of(rows(), marked(PegMark.CROSSED), secret(Mode.PUZZLE)))
                .isEqualTo(before);

        click("Copy the puzzle");
        click("New game");
        pastePuzzle(clipboard);
        assertThat(List.of(title(), rows())).containsExactly("Hard puzzle", before.get(0));
    }

    @Test
    void aLessonReplacesOnlyAnotherLesson() {
        pastePuzzle(KNUTH + "1462 1 1\n3632 4 0");
        notes().cycle(new Notes.Cell(Notes.ANY_SLOT, 2));
        List<Object> before = List.of(rows(), marked(PegMark.CROSSED));
        startLesson(Lesson.NO_BLACKS);
        assertThat(remark()).isEqualTo("Your game is kept. Its tab leads back to it.");
        startLesson(Lesson.NO_KEYS);
        assertThat(remark()).isEqualTo("Undo brings the previous game back.");
        goTo(Mode.PUZZLE);

        assertThat(List.of(rows(), marked(PegMark.CROSSED))).isEqualTo(before);
    }

    @Test
    void aPuzzleThatIsGivenUpIsWalkedThroughFromItsFirstStep() {
        startLesson(Lesson.NO_BLACKS);
        notes().cycle(new Notes.Cell(Notes.ANY_SLOT, 2));
        confirm("Give up");
        List<String> titles = new ArrayList<>();
        for (press("Walk through it");
                !titleOf("hint").equals("What the rows tell");
                press(offers("Go on") ? "Go on" : "Next step")) {
            titles.add(titleOf("hint"));
        }

        assertThat(titles.stream().distinct()).containsExactly("No hits", "Nothing in place");
        assertThat(screen().showsNotes()).isFalse();
        assertThat(said("hint")).isEqualTo("The code is green 2, green 2, red 1.");
    }

    @Test
    void theLessonsFollowEachOtherAndAreOfferedOnlyAtTheFirstLaunch() throws IOException {
        goTo(Mode.BREAK);
        assertThat(cards().contains("welcome")).isTrue();
        restart();
        assertThat(cards().contains("welcome")).isFalse();

        startLesson(Lesson.NO_KEYS);
        for (Lesson lesson : Lesson.values()) {
            assertThat(title()).isEqualTo("Lesson " + lesson.number() + " of 15");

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
            pressMain();
        }
        assertThat(title()).isEqualTo("Row 1 of 10");
        assertThat(store.progress().all()).isEmpty();
        assertThat(ticks()).isEqualTo(Lesson.values().length);
    }

    @Test
    void lessonsAreRememberedAndGoOnWhereThePlayerStopped() throws IOException {
        startLesson(Lesson.NO_KEYS);
        play(secret(Lesson.NO_KEYS));
        pressMain();
        notes().cycle(new Notes.Cell(Notes.TWICE, 2));
        goTo(Mode.BREAK);
        restart();
        assertThat(ticks()).isOne();
        press("Learn to play", "Next", "Next", "Start lesson 2");
        assertThat(title()).isEqualTo("Lesson 2 of 15");
        assertThat(notes().spokenAt(new Notes.Cell(Notes.TWICE, 2))).endsWith("The code has [3] at most once.");
    }

    @Test
    void aLessonOnGuessingIsLostByAPlausibleGuessAndOfferedAgain() throws IOException {
        startLesson(Lesson.GUESS_TO_LEARN);
        play("112");
        restart();
        play("113");
        assertThat(title()).isEqualTo("The rows ran out");
        pressMain();

        assertThat(title()).isEqualTo("Lesson 15 of 15");
        assertThat(ticks()).isZero();
    }

    @ParameterizedTest
    @EnumSource(value = Lesson.class, from = "TELL_THEM_APART")
    void aLessonOnGuessingNamesTheCodesThatFit(Lesson lesson) {
        List<String> codes = BruteForce.fitting(lesson.game().position()).stream()
                .map(code -> lesson.game().pegSet().of(code).replace(" ", ""))
                .toList();

        assertThat(Words.of("lesson.text", lesson)).contains("fit: " + Listed.all(codes) + ".");
    }

    private long ticks() {
        click("Today");
        return said("lessons").chars().filter(sign -> sign == '✓').count();
    }
}
