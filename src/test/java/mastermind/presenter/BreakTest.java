package mastermind.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.presenter.panel.VerdictState;
import mastermind.presenter.setup.CustomGame;
import mastermind.rules.FeedbackKind;
import mastermind.testing.CustomGames;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BreakTest extends PresenterFixture {
    @Test
    void undoTakesBackTheEvasiveMakersReplyWithTheGuess() {
        startBreak(Maker.EVASIVE);
        play("112");
        submit("334");
        app.setup.undo();
        background.finishAllLate();
        assertThat(rows()).hasSize(1);

        app.setup.redo();
        background.finishAll();
        assertThat(rows()).hasSize(2).allMatch(row -> row.length() == 7);

        perform(VerdictState.Command.GIVE_UP);
        assertThat(app.rows.state.get().caption()).isEqualTo("One code that fits");
        assertThat(Texts.code(labels(app.rows.state.get().secret())))
                .matches(Texts.position(String.join("\n", rows()))::allows);
    }

    @Test
    void aFriendsSecretIsHiddenAndScored() {
        startBreak(Maker.FRIEND);
        type("23");
        assertThat(store.game(Mode.BREAK).orElseThrow().draft().isBlank()).isTrue();

        play("234", "243");

        assertThat(labels(app.rows.state.get().secret())).isEqualTo("???");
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
            perform(VerdictState.Command.ACCUSE);

            assertThat(title()).isEqualTo(contradictory ? "You caught the cheat" : "The call is lost");
            assertThat(app.verdict.state.get().detail().spoken())
                    .contains(contradictory ? "The maker lied on row" : "no lie");
            endings.add(title());
        }
        assertThat(endings).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "17; 6; ''; ''; PEGS; from 1 to 16",
                "5; 4; ''; ''; COLOURS; at least 5 colours",
                "2; a b a; ''; ''; COLOURS; listed twice",
                "4; 6; 0; ''; ROW_LIMIT; from 1 to 1,000",
                "4; 6; ''; -1; SEED; 18 digits"
            })
    void aBadCustomGameIsExplainedAndChangesNothing(
            String pegs, String colours, String limit, String seed, CustomGame.Field field, String cause) {
        CustomGame custom =
                CustomGames.of(pegs, colours, false, FeedbackKind.WHOLE, Optional.of(Maker.HONEST), limit, seed);
        app.setup.startCustom(custom);

        assertThat(custom.problems()).containsOnlyKeys(field);
        assertThat(custom.problems().get(field)).contains(cause);
        assertThat(entry().pegs()).hasSize(3);
    }

    @Test
    void makingNoCallAtTheLastRowLosesTheGame() {
        startBreak(Maker.SHADY);
        app.setup.startCustom(CustomGames.of("3", "4", true, FeedbackKind.WHOLE, Optional.of(Maker.SHADY), "1", ""));
        play(miss(secret()));
        assertThat(title()).isEqualTo("Last call");

        perform(VerdictState.Command.PASS);
        assertThat(title()).isEqualTo("The rows ran out");
    }

    @Test
    void noNumberOfHintsEndsTheGameAndGivingUpAsksFirst() {
        play(miss(startBreak(Maker.HONEST)));
        for (int click = 0; click < 8; click++) {
            app.verdict.perform(app.verdict.state.get().buttons().get(0));
        }
        app.verdict.perform(VerdictState.Command.GIVE_UP);
        assertThat(app.verdict.question.get().orElseThrow().text()).startsWith("Give up");
        app.verdict.dismiss();
        app.verdict.confirm();
        assertThat(entry().finished()).isFalse();
        perform(VerdictState.Command.GIVE_UP);
        assertThat(entry().finished()).isTrue();
    }

    @Test
    void aGuessThatWasPlayedBeforeGetsAWarning() {
        String guess = miss(startBreak(Maker.HONEST));
        play(guess);
        type(guess);
        app.entry.submit();
        assertThat(entry().warning().orElseThrow().reason().spoken())
                .isEqualTo("This guess was already played in row 1.");
        assertThat(rows()).hasSize(1);
        app.entry.enterAnyway();
        assertThat(rows()).hasSize(2);
    }

    @Test
    void undoTakesBackPegsBeforeRowsAndOnlyARowIsAnAid() {
        play(miss(startBreak(Maker.HONEST)));
        type("34");
        app.setup.undo();
        assertThat(labels(entry().pegs())).isEqualTo("3__");
        app.setup.undo();
        assertThat(rows()).hasSize(1);
        assertThat(store.game(Mode.BREAK).orElseThrow().aided()).isFalse();
        app.setup.undo();
        assertThat(rows()).isEmpty();
        assertThat(store.game(Mode.BREAK).orElseThrow().aided()).isTrue();
    }
}
