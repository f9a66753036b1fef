package mastermind.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.game.Lesson;
import mastermind.game.Maker;
import mastermind.game.Notes;
import mastermind.presenter.panel.HintState;
import mastermind.presenter.panel.Offer;
import mastermind.presenter.panel.RatingPresenter;
import mastermind.presenter.panel.VerdictState;
import mastermind.presenter.state.ColourGrid;
import mastermind.presenter.state.PegMark;
import mastermind.presenter.state.Spotlight;
import mastermind.rules.Code;
import mastermind.rules.RowIndex;
import mastermind.testing.BruteForce;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Test;

class HintTest extends PresenterFixture {
    private static final String ROWS = "colours: 6 / 1122 0 0 / 3344 0 1 / 5156 1 2";

    private void hints(int count) {
        Stream.generate(() -> VerdictState.Command.HINT).limit(count).forEach(this::perform);
    }

    private String text() {
        return hint().text().spoken();
    }

    private void mark(int slot, int colour, int clicks) {
        IntStream.range(0, clicks).forEach(click -> app.notes.cycle(new Notes.Cell(slot, colour - 1)));
    }

    @Test
    void nothingShowsUntilItIsAskedFor() {
        play(miss(startBreak(Maker.HONEST)));

        assertThat(List.of(
                        app.hints.state.get(),
                        app.solver.guesses.get(),
                        app.rating.state.get(),
                        app.overview.known.get().grid()))
                .allMatch(Optional::isEmpty);
        assertThat(List.of(app.overview.chart.get(), app.solver.codes.get().codes(), entry().dimmed()))
                .allMatch(Collection::isEmpty);
        assertThat(labels(app.rows.state.get().secret())).isEqualTo("???");
    }

    @Test
    void theLadderSaysWhereToLookThenTheStepAndNotesIt() {
        load(ROWS);
        hints(1);
        assertThat(text()).isEqualTo("Look at row 1. What does a row that earns nothing rule out?");
        assertThat(app.spotlight.get())
                .isEqualTo(new Spotlight(Set.of(new RowIndex(0)), Set.of(), List.of(), Set.of()));

        hints(1);
        app.hints.perform(HintState.Action.NOTE);
        assertThat(text()).isEqualTo("Row 1 has no key pegs. So red 1 and green 2 are out.");
        assertThat(app.spotlight.get().pegs()).hasSize(4);
        assertThat(app.notes.state.get().marks()).hasSize(2);
        assertThat(hint().unavailable()).containsExactly(HintState.Action.NOTE);

        app.hints.perform(HintState.Action.NEXT);
        assertThat(hint().title()).isEqualTo("Count what is left");
    }

    @Test
    void whatIsNotedAlreadyIsSkippedAndCanBeAskedAbout() {
        load("colours: 6 / 1122 0 0 / 5156 1 2");
        mark(Notes.ANY_SLOT, 1, 1);
        mark(Notes.ANY_SLOT, 2, 1);
        hints(2);
        assertThat(hint().title()).isEqualTo("Count what is left");
        assertThat(app.spotlight.get().pegs()).map(Spotlight.Place::slot).containsExactlyInAnyOrder(0, 2, 3);

        app.hints.askWhy(hint().questions().get(0));
        assertThat(hint().title()).isEqualTo("No key pegs");
        app.hints.back();
        assertThat(hint().title()).isEqualTo("Count what is left");
    }

    @Test
    void aWrongNoteComesFirstAndThenOneThatIsNotProved() {
        load(ROWS);
        mark(0, 6, 1);
        mark(3, 1, 2);
        hints(1);
        assertThat(text()).isEqualTo("You noted that slot 4 holds red 1, but the rows prove the opposite.");

        app.hints.perform(HintState.Action.REMOVE_NOTE);
        assertThat(text())
                .startsWith(
                        "You noted that slot 1 is not purple 6, but the rows do not prove it. For example, purple 6,");
        app.hints.perform(HintState.Action.KEEP_NOTE);
        assertThat(hint().title()).isEqualTo("No key pegs");
        assertThat(app.notes.state.get().marks()).hasSize(1);
    }

    @Test
    void aNoteThatIsAheadOfTheEasyStepsIsBuiltOn() {
        load("colours: 6 / 1122 2 0 / 3345 0 0 / 1216 0 2");
        mark(Notes.ANY_SLOT, 1, 1);
        List<String> titles = new ArrayList<>();
        for (hints(1); hint().advice().isEmpty(); hints(1)) {
            titles.add(hint().title());
        }

        assertThat(titles).contains("Count the blacks").noneMatch(title -> title.startsWith("Suppose"));
    }

    @Test
    void everyPlaceInTheGridAnswersWhy() {
        for (String rows : List.of(ROWS, "colours: 6 / 1122 1 0 / 1344 0 1 / 3526 1 2")) {
            load(rows);
            ColourGrid grid = app.overview.known.get().grid().orElseThrow();
            for (int cell = 0; cell < 30; cell++) {
                Notes.Cell place = new Notes.Cell(cell / 6 + Notes.ANY_SLOT, cell % 6);
                app.overview.askWhy(place);
                assertThat(text())
                        .as("%s", place)
                        .containsPattern(grid.markAt(place).isPresent() ? "So |Suppose " : "For example");
                assertThat(hint().title().equals("That is still open"))
                        .as("%s", place)
                        .isEqualTo(grid.markAt(place).isEmpty());
            }
        }
    }

    @Test
    void theHintsAloneFillTheNotesAsTheSolverWould() {
        load("colours: 6 / 4654 0 3 / 6425 2 1");
        for (hints(1); hint().advice().isEmpty(); hints(1)) {
            app.hints.perform(HintState.Action.NOTE);
        }

        ColourGrid known = app.overview.known.get().grid().orElseThrow();
        assertThat(app.notes.state.get().marks()).isEqualTo(known.marks());
    }

    @Test
    void twoGamesWithTheSameRowsAndDifferentSecretsGetTheSameHints() {
        Map<List<String>, List<HintState>> byRows = new HashMap<>();
        Set<String> secrets = new HashSet<>();
        for (int game = 0; game < 30; game++) {
            secrets.add(startBreak(Maker.HONEST));
            play("112");
            List<HintState> given = new ArrayList<>();
            while (given.size() < 8 && !entry().finished()) {
                hints(1);
                given.add(hint());
            }
            assertThat(given).isEqualTo(byRows.computeIfAbsent(rows(), rows -> given));
        }
        assertThat(secrets).hasSizeGreaterThan(2 * byRows.size());
    }

    @Test
    void aHintIsThereWheneverItsPositionIs() {
        play(miss(startBreak(Maker.HONEST)));
        hints(2);
        HintState given = hint();
        app.setup.newGame();
        assertThat(app.hints.state.get()).isEmpty();
        app.setup.undo();
        background.finishAll();
        assertThat(hint()).isEqualTo(given);
    }

    @Test
    void theSolversViewListsTheCodesAndTheirShares() {
        load(ROWS);

        List<Code> fitting = BruteForce.fitting(Texts.position(ROWS));
        assertThat(app.solver.codes.get().codes())
                .map(offer -> offer.code().orElseThrow())
                .isEqualTo(fitting);
        assertThat(app.overview.known.get().grid().orElseThrow().shares())
                .isNotEmpty()
                .allSatisfy((place, share) -> assertThat(share.value())
                        .isEqualTo(fitting.stream()
                                        .filter(code -> code.colourAt(place.slot()) == place.colour())
                                        .count()
                                / (double) fitting.size()));
    }

    @Test
    void aDraftIsRatedAgainAsItChanges() {
        load("colours: 4 / 112 0 0 / 333 2 0 / 334 1 2");
        perform(VerdictState.Command.RATE);
        assertThat(app.rating.state.get().orElseThrow().text().spoken()).startsWith("Fill the entry row");

        type("111");
        background.finishAll();
        assertThat(app.rating.state.get().orElseThrow().text().spoken())
                .isEqualTo(
                        "It cannot be the secret: row 1 would then have scored 2 black 0 white, not 0 black 0 white. The best guess saves about a whole guess.");
        assertThat(app.spotlight.get().rows()).containsExactly(new RowIndex(0));

        app.draft.use(app.rating
                .state
                .get()
                .flatMap(RatingPresenter.Rated::better)
                .flatMap(Offer::code)
                .orElseThrow());
        background.finishAll();
        assertThat(app.rating.state.get().orElseThrow().text().spoken())
                .startsWith("It can be the secret, with one chance in 2.");
    }

    @Test
    void aRedKeyPegIsNeverMistakenForTheColour() {
        load("colours: 8 / 1234 0 2");
        app.pegSets.choose("Hasbro’s eight");
        background.finishAll();
        perform(VerdictState.Command.HINT);
        perform(VerdictState.Command.HINT);

        assertThat(hint().title()).isEqualTo("No red key pegs");
        assertThat(hint().text().spoken()).contains("has no red key peg,", "slot 4 is not red");
    }

    @Test
    void bullsAndCowsIsSpokenOfInItsOwnWords() {
        load("colours: 0-9 / repeats: no / 0123 0 4");
        perform(VerdictState.Command.HINT);
        perform(VerdictState.Command.HINT);

        assertThat(hint().title()).isEqualTo("All bulls and cows");
        assertThat(hint().text().spoken())
                .contains("a bull or cow for every digit")
                .doesNotContain("colour", "white", "black", "peg");
        assertThat(app.setup.state.get().rules()).isEqualTo("4 digits, no repeats");
    }

    @Test
    void aFullTotalThatDidNotWinIsAReasonOfItsOwn() {
        load("colours: 3 / feedback: total / 1 2 | 2");
        perform(VerdictState.Command.HINT);
        app.hints.perform(HintState.Action.SHOW);
        app.hints.perform(HintState.Action.NEXT);

        assertThat(row(0).meaning()).endsWith("not the code");
        assertThat(hint().text().spoken()).contains("was not the code", "slot 1 is not red 1");
    }

    @Test
    void aSuppositionIsOneCardAndIsPencilledOnTheBoard() {
        app.learn.start(Lesson.SUPPOSE);
        for (hints(2); !hint().title().equals("Suppose"); ) {
            app.hints.perform(HintState.Action.NEXT);
        }

        assertThat(text()).startsWith("Suppose that").contains("That is impossible");
        assertThat(hint().isTall()).isTrue();
        assertThat(IntStream.range(0, 3).mapToObj(app.spotlight.get()::pencilledIn))
                .anyMatch(Optional::isPresent);
        assertThat(hint().lesson()).isEmpty();
    }

    @Test
    void aHintNamesItsLessonAndACrossedColourFadesInTheRows() {
        load(ROWS);
        hints(1);
        assertThat(hint().lesson()).contains(Lesson.NO_KEYS);
        mark(Notes.ANY_SLOT, 3, 1);

        assertThat(app.spotlight.get().marksOn(new RowIndex(1), 0, 2)).containsExactly(PegMark.DIMMED);
        assertThat(app.spotlight.get().marksOn(new RowIndex(1), 2, 3)).isEmpty();
    }

    @Test
    void aNoteThatAColourOccursAtMostOnceIsChecked() {
        load(ROWS);
        mark(Notes.TWICE, 5, 1);
        hints(1);

        assertThat(text()).isEqualTo("You noted that orange 5 occurs at most once, but the rows prove the opposite.");
    }
}
