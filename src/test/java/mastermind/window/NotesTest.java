package mastermind.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.game.Notes;
import mastermind.rules.RowIndex;
import mastermind.window.parts.Part;
import mastermind.window.parts.PegMark;
import org.junit.jupiter.api.Test;

class NotesTest extends Driver {
    private static final Notes.Cell RED = new Notes.Cell(Notes.ANY_SLOT, 0);
    private static final Notes.Cell GREEN_IN_SLOT_3 = new Notes.Cell(2, 1);

    @Test
    void aMarkIsCrossedThenSureThenGone() {
        List<Set<PegMark>> seen = new ArrayList<>();
        for (int click = 0; click < 3; click++) {
            notes().cycle(GREEN_IN_SLOT_3);
            seen.add(notes().marksAt(GREEN_IN_SLOT_3));
        }

        assertThat(seen).containsExactly(Set.of(PegMark.CROSSED), Set.of(PegMark.SURE), Set.of());
    }

    @Test
    void notesMayBeWrongAndChangeNoHint() {
        play("11220");
        String before = title() + advised();
        notes().cycle(RED);
        settle();
        assertThat(notes().marksAt(new Notes.Cell(1, 0))).contains(PegMark.CROSSED);
        assertThat(title() + advised()).isEqualTo(before);
    }

    @Test
    void aHeldPegIsCarriedOnAndTypingPassesOverIt() {
        type("123");
        notes().toggleHold(1);
        type("10");
        enter();
        assertThat(typed()).isEqualTo("_2_");
        type("44");
        assertThat(typed()).isEqualTo("424");
        draft().takeOut(1);
        assertThat(entry().held()).isEmpty();
    }

    @Test
    void notesComeBackWithTheGameAreNoAidAndEndWithIt() throws IOException {
        play(miss(startBreak(Maker.HONEST)));
        notes().cycle(RED);
        notes().cycle(GREEN_IN_SLOT_3);
        notes().cycle(GREEN_IN_SLOT_3);
        type("4");
        notes().toggleHold();
        List<?> written = List.of(marked(PegMark.CROSSED), marked(PegMark.SURE));
        restart();
        assertThat(List.of(marked(PegMark.CROSSED), marked(PegMark.SURE))).isEqualTo(written);
        assertThat(entry().held()).containsExactly(0);
        assertThat(store.game(Mode.BREAK).orElseThrow().aided()).isFalse();
        click("New game");
        assertThat(marked(PegMark.CROSSED)).isEmpty();
    }

    @Test
    void aWholeGuessThatIsTypedOverAHeldPegIsTakenAsTypedAndEndsTheHold() {
        String guess = miss(startBreak(Maker.HONEST));
        type(guess);
        notes().toggleHold(0);
        enter();
        type("343");
        assertThat(typed()).isEqualTo("343");
        assertThat(entry().held()).isEmpty();
    }

    @Test
    void aMarkOnAPlayedPegFeedsTheNotesIsSavedAndIsCheckedByAHint() throws IOException {
        custom(Maker.FRIEND, SMALL);
        play("123", "214");
        ((Part.Button) notes().actionsOnPeg(new RowIndex(0), 0).get(1)).action().run();
        ((Part.Button) notes().actionsOnPeg(new RowIndex(0), 1).get(0)).action().run();
        restart();
        press("Hint");

        assertThat(marked(PegMark.SURE)).containsExactly("0:1", "0:2", "2:1");
        assertThat(screen().spotlight().marksOn(new RowIndex(0), 0, 1)).contains(PegMark.MISPLACED);
        assertThat(titleOf("hint")).isEqualTo("This note is wrong");
    }
}
