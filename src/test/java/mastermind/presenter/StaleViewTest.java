package mastermind.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.stream.Stream;
import mastermind.game.Mode;
import mastermind.game.Notes;
import mastermind.game.SavedGame;
import mastermind.presenter.board.RowState;
import mastermind.presenter.panel.HintState;
import mastermind.presenter.panel.RepairState;
import mastermind.presenter.state.Sentence;
import mastermind.rules.Fact;
import mastermind.rules.Feedback;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Misreading;
import mastermind.rules.RowIndex;
import mastermind.testing.CustomGames;
import mastermind.testing.Texts;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A view may still show the last game when it sends an intent. */
class StaleViewTest extends PresenterFixture {
    @ParameterizedTest
    @EnumSource
    void nothingFromALargerBoardEntersTheHistory(Mode mode) {
        load("colours: 8 / 12345 0 0 / 12345 1 0 / 67888 2 0 / 88888 2 0");
        RepairState.Remedy remedy = app.repairs.state.get().lead().orElseThrow();
        app.setup.chooseMode(mode);
        app.setup.startCustom(CustomGames.of("3", "4", true, FeedbackKind.WHOLE, Optional.empty(), "", ""));
        background.finishAll();
        type("12");
        SavedGame before = store.game(mode).orElseThrow();
        RowIndex far = new RowIndex(30);

        app.notes.cycle(new Notes.Cell(4, 7));
        app.notes.cycle(new Notes.Cell(Notes.ANY_SLOT, 7));
        app.notes.toggleHold(4);
        app.overview.askWhy(new Notes.Cell(4, 7));
        app.hints.askWhy(new HintState.Question(Fact.holds(4, 7), Sentence.NONE));
        app.draft.place(7);
        app.draft.placeAt(0, 7);
        app.draft.placeAt(4, 0);
        app.draft.takeOut(4);
        app.draft.swap(0, 4);
        app.draft.use(Texts.code("12345"));
        app.draft.use(Texts.code("888"));
        app.rows.drop(new RowIndex(0), 4, 7);
        Stream.of(RowState.Action.values()).forEach(action -> app.rows.perform(action, far));
        app.repairs.apply(remedy);
        app.repairs.repair(far, Feedback.NONE);
        app.repairs.setAside(far);
        app.lieQuestion.answer(far);
        app.entry.applyFix(Misreading.ONE_MORE_COLOUR);
        background.finishAll();

        assertThat(store.game(mode)).contains(before);
        assertThat(app.hints.state.get()).isEmpty();
        app.notes.cycle(new Notes.Cell(0, 0));
        assertThat(store.game(mode).orElseThrow().notes().marks()).hasSize(mode == Mode.MAKE ? 0 : 1);
    }
}
