package mastermind.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BreakTest extends Driver {
    @Test
    void undoTakesBackTheEvasiveMakersReplyWithTheGuess() {
        startBreak(Maker.EVASIVE);
        play("112");
        submit("334");
        click("Undo");
        background.finishAllLate();
        assertThat(rows()).hasSize(1);

        click("Redo");
        settle();
        assertThat(rows()).hasSize(2).allMatch(row -> row.length() == 7);

        confirm("Give up");
        assertThat(board().state().caption()).isEqualTo("One code that fits");
        assertThat(Texts.code(shield())).matches(Texts.position(String.join("\n", rows()))::allows);
    }

    @Test
    void aFriendsSecretIsHiddenAndScored() {
        startBreak(Maker.FRIEND);
        type("23");
        assertThat(store.game(Mode.BREAK).orElseThrow().draft().isBlank()).isTrue();

        play("234", "243");

        assertThat(shield()).isEqualTo("???");
        assertThat(rows()).containsExactly("243 1 2");
    }

    @Test
    void aCallOfCheatWinsExactlyWhenTheRowsContradictEachOther() {
        Set<String> endings = new HashSet<>();
        for (int game = 0; game < 12; game++) {
            String guess = miss(startBreak(Maker.SHADY));
            play(guess);
            repeat(guess);
            repeat(guess);
            boolean contradictory = Set.copyOf(rows()).size() > 1;
            assertThat(title()).startsWith("Row 4 of");
            confirm("Cheat!");

            assertThat(title()).isEqualTo(contradictory ? "You caught the cheat" : "You could not prove a lie");
            assertThat(detail()).contains(contradictory ? "The maker lied on row" : "no lie");
            endings.add(title());
        }
        assertThat(endings).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "pegs: 17 / colours: 6; from 1 to 16",
                "pegs: 5 / colours: 4 / repeats: no; at least 5 colours",
                "pegs: 2 / colours: a b a; listed twice",
                "pegs: 4 / colours: 6 / tries: 0; from 1 to 1000",
                "pegs: 4 / colours: 6 / seed: -1; 18 digits",
                "pegs: 7 / colours: 10 / scoring: once; the limit for any scoring"
            })
    void aBadCustomGameIsExplainedAndChangesNothing(String headers, String cause) {
        goTo(Mode.BREAK);
        fillCustom(headers);

        assertThat(page()).contains(cause);
        assertThat(offers("Start")).isFalse();
        click("Cancel");
        assertThat(entry().pegs()).hasSize(3);
    }

    @Test
    void makingNoCallAtTheLastRowLosesTheGame() {
        startBreak(Maker.SHADY);
        custom(Maker.SHADY, "pegs: 3 / colours: 4 / tries: 1");
        play(miss(secret()));
        assertThat(title()).isEqualTo("Last call");

        confirm("Make no call");
        assertThat(title()).isEqualTo("The rows ran out");
    }

    @Test
    void noNumberOfHintsEndsTheGameAndGivingUpAsksFirst() {
        play(miss(startBreak(Maker.HONEST)));
        for (int click = 0; click < 8; click++) {
            press("Hint");
        }
        click("Give up");
        assertThat(page()).contains("counts as lost");
        pressMain();
        assertThat(entry().finished()).isFalse();
        confirm("Give up");
        assertThat(entry().finished()).isTrue();
    }

    @Test
    void aGuessThatWasPlayedBeforeGetsAWarning() {
        String guess = miss(startBreak(Maker.HONEST));
        play(guess);
        type(guess);
        enter();
        assertThat(warning()).isEqualTo("This guess was already played in row 1.");
        assertThat(rows()).hasSize(1);
        shiftEnter();
        assertThat(rows()).hasSize(2);
    }

    @Test
    void undoTakesBackPegsBeforeRowsAndOnlyARowIsAnAid() {
        play(miss(startBreak(Maker.HONEST)));
        type("34");
        click("Undo");
        assertThat(typed()).isEqualTo("3__");
        click("Undo");
        assertThat(rows()).hasSize(1);
        assertThat(store.game(Mode.BREAK).orElseThrow().aided()).isFalse();
        click("Undo");
        assertThat(rows()).isEmpty();
        assertThat(store.game(Mode.BREAK).orElseThrow().aided()).isTrue();
    }
}
