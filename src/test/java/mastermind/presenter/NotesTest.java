package mastermind.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.game.Notes;
import mastermind.presenter.state.ColourGrid;
import mastermind.presenter.state.PegMark;
import org.junit.jupiter.api.Test;

class NotesTest extends PresenterFixture {
    private static final Notes.Cell RED = new Notes.Cell(Notes.ANY_SLOT, 0);
    private static final Notes.Cell GREEN_IN_SLOT_3 = new Notes.Cell(2, 1);

    @Test
    void aMarkIsCrossedThenSureThenGone() {
        List<Optional<PegMark>> seen = new ArrayList<>();
        for (int click = 0; click < 3; click++) {
            app.notes.cycle(GREEN_IN_SLOT_3);
            seen.add(app.notes.state.get().markAt(GREEN_IN_SLOT_3));
        }
        assertThat(seen).containsExactly(Optional.of(PegMark.CROSSED), Optional.of(PegMark.SURE), Optional.empty());
    }

    @Test
    void notesMayBeWrongAndChangeNoHint() {
        play("11220");
        var before = app.hints.state.get();
        app.notes.cycle(RED);
        background.finishAll();
        assertThat(app.notes.state.get().markAt(new Notes.Cell(1, 0))).contains(PegMark.CROSSED);
        assertThat(app.hints.state.get()).isEqualTo(before);
    }

    @Test
    void aHeldPegIsCarriedOnAndTypingPassesOverIt() {
        type("123");
        app.notes.toggleHold(1);
        type("10");
        app.entry.submit();
        assertThat(labels(entry().pegs())).isEqualTo("_2_");
        type("44");
        assertThat(labels(entry().pegs())).isEqualTo("424");
        app.draft.takeOut(1);
        assertThat(entry().held()).isEmpty();
    }

    @Test
    void notesComeBackWithTheGameAreNoAidAndEndWithIt() throws IOException {
        play(miss(startBreak(Maker.HONEST)));
        app.notes.cycle(RED);
        app.notes.cycle(GREEN_IN_SLOT_3);
        app.notes.cycle(GREEN_IN_SLOT_3);
        type("4");
        app.notes.toggleHold();
        ColourGrid written = app.notes.state.get();
        store.close();
        open();
        assertThat(app.notes.state.get()).isEqualTo(written);
        assertThat(entry().held()).containsExactly(0);
        assertThat(store.game(Mode.BREAK).orElseThrow().aided()).isFalse();
        app.setup.newGame();
        assertThat(app.notes.state.get().marks()).isEmpty();
    }

    @Test
    void aWholeGuessThatIsTypedOverAHeldPegIsTakenAsTypedAndEndsTheHold() {
        String guess = miss(startBreak(Maker.HONEST));
        type(guess);
        app.notes.toggleHold(0);
        app.entry.submit();
        type("343");
        assertThat(labels(entry().pegs())).isEqualTo("343");
        assertThat(entry().held()).isEmpty();
    }
}
