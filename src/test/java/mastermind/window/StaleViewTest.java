package mastermind.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import mastermind.game.Mode;
import mastermind.game.Notes;
import mastermind.game.SavedGame;
import mastermind.rules.RowIndex;
import mastermind.testing.Texts;
import mastermind.window.board.RowsPresenter;
import mastermind.window.parts.Part;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A view may still show the last game when it sends an intent. */
class StaleViewTest extends Driver {
    @ParameterizedTest
    @EnumSource
    void nothingFromALargerBoardEntersTheHistory(Mode mode) {
        load("colours: 8 / 12345 0 0 / 12345 1 0 / 67888 2 0 / 88888 2 0");
        press("Other explanations");
        List<Part.Button> stale = card("cause")
                .parts()
                .filter(Part.Button.class::isInstance)
                .map(Part.Button.class::cast)
                .toList();
        assertThat(stale).hasSizeGreaterThan(2);
        goTo(mode);
        custom("pegs: 3 / colours: 4");
        settle();
        type("12");
        SavedGame before = store.game(mode).orElseThrow();
        RowIndex far = new RowIndex(30);

        notes().cycle(new Notes.Cell(4, 7));
        notes().cycle(new Notes.Cell(Notes.ANY_SLOT, 7));
        notes().toggleHold(4);

        draft().place(7);
        draft().placeAt(0, 7);
        draft().placeAt(4, 0);
        draft().takeOut(4);
        draft().swap(0, 4);
        draft().use(Texts.code("12345"));
        draft().use(Texts.code("888"));
        board().drop(new RowIndex(0), 4, 7);
        Stream.of(RowsPresenter.Action.values()).forEach(action -> board().perform(action, far));
        stale.forEach(this::pressStale);
        settle();

        assertThat(store.game(mode)).contains(before);

        notes().cycle(new Notes.Cell(0, 0));
        assertThat(store.game(mode).orElseThrow().notes().marks()).hasSize(mode == Mode.MAKE ? 0 : 1);
    }
}
