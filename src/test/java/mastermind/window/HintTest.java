package mastermind.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import mastermind.game.Lesson;
import mastermind.game.Maker;
import mastermind.game.Notes;
import mastermind.rules.Fact;
import mastermind.rules.RowIndex;
import mastermind.testing.BruteForce;
import mastermind.testing.Texts;
import mastermind.window.parts.PegMark;
import mastermind.window.parts.Spotlight;
import org.junit.jupiter.api.Test;

class HintTest extends Driver {
    private static final String ROWS = "colours: 6 / 1122 0 0 / 3344 0 1 / 5156 1 2";

    private void hints(int count) {
        IntStream.range(0, count).forEach(each -> press("Hint"));
    }

    private String text() {
        return said("hint");
    }

    @Test
    void nothingShowsUntilItIsAskedFor() {
        play(miss(startBreak(Maker.HONEST)));

        assertThat(cards()).containsExactly("headline", "guide");
        assertThat(codesIn(screen().parts())).isEmpty();
        assertThat(marked(PegMark.DIMMED)).isEmpty();
        assertThat(shield()).isEqualTo("???");
    }

    @Test
    void aHintSaysWhereToLookThenTheStepAndNotesIt() {
        load(ROWS);
        hints(1);
        assertThat(text()).isEqualTo("Look at row 1. What does a row with no hits rule out?");
        assertThat(screen().spotlight())
                .isEqualTo(new Spotlight(Set.of(new RowIndex(0)), Set.of(), List.of(), Notes.NONE));

        hints(1);
        press("Add to my notes");
        assertThat(text()).isEqualTo("Row 1 has no hits. So the code has no red 1 or green 2.");
        assertThat(screen().spotlight().pegs()).hasSize(4);
        assertThat(marked(PegMark.CROSSED)).contains("0:1", "0:2").hasSize(12);
        assertThat(offers("Add to my notes")).isFalse();

        press("Next step");
        assertThat(titleOf("hint")).isEqualTo("Count the hits");
    }

    @Test
    void whatIsNotedAlreadyIsSkippedAndCanBeAskedAbout() {
        load("colours: 6 / 1122 0 0 / 5156 1 2");
        note(Notes.ANY_SLOT, 1, 1);
        note(Notes.ANY_SLOT, 2, 1);
        hints(2);
        assertThat(titleOf("hint")).isEqualTo("Count the hits");
        assertThat(screen().spotlight().pegs()).map(Spotlight.Place::slot).containsExactlyInAnyOrder(0, 2, 3);

        press("Why?");
        assertThat(titleOf("hint")).isEqualTo("No hits");
        press("Back");
        assertThat(titleOf("hint")).isEqualTo("Count the hits");
    }

    @Test
    void aWrongNoteComesFirstAndThenOneThatIsNotProved() {
        load(ROWS);
        note(0, 6, 1);
        note(3, 1, 2);
        hints(1);
        assertThat(text()).isEqualTo("Slot 4 is red 1. The rows prove the opposite.");

        press("Remove the note");
        assertThat(text()).startsWith("Slot 1 is not purple 6. The rows leave that open. For example, purple 6,");
        press("Keep it");
        assertThat(titleOf("hint")).isEqualTo("No hits");
        assertThat(marked(PegMark.CROSSED)).containsExactly("1:6");
    }

    @Test
    void aNoteThatIsAheadOfTheEasyStepsIsBuiltOn() {
        load("colours: 6 / 1122 2 0 / 3345 0 0 / 1216 0 2");
        note(Notes.ANY_SLOT, 1, 1);
        List<String> titles = new ArrayList<>();
        for (hints(1); cards().contains("hint"); hints(1)) {
            titles.add(titleOf("hint"));
        }

        assertThat(titles).contains("Count what is in place").noneMatch(title -> title.startsWith("Suppose"));
    }

    @Test
    void everyPlaceInTheGridAnswersWhy() {
        for (String rows : List.of(ROWS, "colours: 6 / 1122 1 0 / 1344 0 1 / 3526 1 2")) {
            load(rows);

            for (int cell = 0; cell < 30; cell++) {
                Notes.Cell place = new Notes.Cell(cell / 6 + Notes.ANY_SLOT, cell % 6);
                onNote(place.slot(), place.colour() + 1, "Why?");
                while (offers("Go on")) {
                    press("Go on");
                }
                assertThat(text())
                        .as("%s", place)
                        .containsPattern(!notes().marksAt(place).isEmpty() ? "So |Suppose " : "For example");
                assertThat(titleOf("hint").equals("That is still open"))
                        .as("%s", place)
                        .isEqualTo(notes().marksAt(place).isEmpty());
            }
        }
    }

    @Test
    void theHintsAloneFillTheNotesAsTheSolverWould() {
        load("colours: 6 / 4654 0 3 / 6425 2 1");

        for (hints(1); cards().contains("hint"); hints(1)) {
            if (offers("Add to my notes")) {
                press("Add to my notes");
            }
        }

        assertThat(marked(PegMark.CROSSED))
                .isNotEmpty()
                .containsExactlyElementsOf(marked(PegMark.DIMMED).stream()
                        .filter(cell -> !cell.startsWith("-"))
                        .toList());
        assertThat(marked(PegMark.SURE)).isNotEmpty().containsExactlyElementsOf(marked(PegMark.LIT));
        assertThat(marked(PegMark.DIMMED))
                .as("second copies")
                .contains("-1:1", "-1:2")
                .doesNotContain("-1:4");
    }

    @Test
    void twoGamesWithTheSameRowsAndDifferentSecretsGetTheSameHints() {
        Map<List<String>, List<String>> byRows = new HashMap<>();
        Set<String> secrets = new HashSet<>();
        for (int game = 0; game < 30; game++) {
            secrets.add(startBreak(Maker.HONEST));
            play("112");
            List<String> given = new ArrayList<>();
            while (given.size() < 8 && !entry().finished()) {
                hints(1);
                given.add(screen().main().spoken());
            }
            assertThat(given).isEqualTo(byRows.computeIfAbsent(rows(), rows -> given));
        }
        assertThat(secrets).hasSizeGreaterThan(2 * byRows.size());
    }

    @Test
    void aHintIsThereWheneverItsPositionIs() {
        play(miss(startBreak(Maker.HONEST)));
        hints(2);
        String given = text();
        click("New game");
        assertThat(cards()).doesNotContain("hint");
        click("Undo");
        settle();
        assertThat(text()).isEqualTo(given);
    }

    @Test
    void theCountInTheHeadlineOpensTheListOfCodes() {
        load(ROWS);
        press(title());

        assertThat(listed()).map(Texts::code).isEqualTo(BruteForce.fitting(Texts.position(ROWS)));
        String first = listed().get(0);
        press("code");
        assertThat(typed()).isEqualTo(first);
        assertThat(cards()).containsExactly("headline", "advice");
    }

    @Test
    void aDraftIsRatedAgainAsItChanges() {
        load("colours: 4 / 112 0 0 / 333 2 0 / 334 1 2");
        press("Rate my row");
        assertThat(said("rating")).startsWith("Fill your row");

        type("111");
        settle();
        assertThat(said("rating"))
                .startsWith(
                        "Row 1 rules this out. With that code the row would have 2 in place and 0 misplaced, but the row has 0 in place and 0 misplaced.");
        assertThat(screen().spotlight().rows()).containsExactly(new RowIndex(0));

        click("Use the best guess");
        settle();
        assertThat(said("rating")).startsWith("It can be the secret, with one chance in 2.");
    }

    @Test
    void bullsAndCowsIsSpokenOfInItsOwnWords() {
        load("colours: 0-9 / repeats: no / 0123 0 4");
        press("Hint");
        press("Hint");

        assertThat(titleOf("hint")).isEqualTo("All hits");
        assertThat(said("hint"))
                .contains("All of row 1 is in the code")
                .doesNotContain("colour", "white", "black", "peg");
        assertThat(menuTitle("boards")).isEqualTo("Bulls and Cows");
    }

    @Test
    void aFullTotalThatDidNotWinIsAReasonOfItsOwn() {
        load("colours: 3 / feedback: total / 1 2 | 2");
        press("Hint");
        press("Show me");
        press("Next step");

        assertThat(row(0).meaning()).endsWith("not the code");
        assertThat(said("hint")).contains("it did not win", "lot 1 is not red 1");
    }

    @Test
    void aHintNamesItsLessonAndACrossedColourFadesInTheRows() {
        load(ROWS);
        hints(1);

        note(Notes.ANY_SLOT, 3, 1);

        assertThat(screen().spotlight().marksOn(new RowIndex(1), 0, 2)).containsExactly(PegMark.DIMMED);
        assertThat(screen().spotlight().marksOn(new RowIndex(1), 2, 3)).isEmpty();

        press("Lesson");
        assertThat(titleOf("lesson")).isEqualTo("No hits");
    }

    @Test
    void aNoteThatAColourOccursAtMostOnceIsChecked() {
        load(ROWS);
        note(Notes.TWICE, 5, 1);
        hints(1);

        assertThat(text()).isEqualTo("The code has orange 5 at most once. The rows prove the opposite.");
    }

    @Test
    void aSuppositionIsSteppedThroughAndDrawnOnTheBoard() {
        load("colours: 6 / 1122 1 0 / 1344 0 1 / 3526 1 2 / 1462 1 1");
        press("Hint", "Show me");
        assertThat(said("hint")).contains("1 of 3", "Suppose that the code has no blue 3.");
        assertThat(litRows()).containsExactly(3);

        press("Hint");
        assertThat(litRows()).containsExactly(4);
        assertThat(screen().spotlight().pencilled()).contains(Fact.out(2), Fact.out(0));
        press("Go on", "Back");
        assertThat(said("hint")).contains("2 of 3");
    }

    @Test
    void aSupposedPegIsPencilledOnTheShield() {
        startLesson(Lesson.SUPPOSE);
        for (hints(2); !titleOf("hint").equals("Suppose"); ) {
            press("Next step");
        }

        assertThat(IntStream.range(0, 3).mapToObj(screen().spotlight()::pencilledIn))
                .anyMatch(Optional::isPresent);
        assertThat(offers("Lesson")).isFalse();
    }
}
