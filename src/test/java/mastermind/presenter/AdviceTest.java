package mastermind.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.OptionalInt;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.presenter.board.RowState;
import mastermind.presenter.panel.Card;
import mastermind.presenter.panel.RepairState;
import mastermind.presenter.panel.TabsPresenter;
import mastermind.presenter.panel.VerdictState;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.RowIndex;
import mastermind.testing.BruteForce;
import org.junit.jupiter.api.Test;

class AdviceTest extends PresenterFixture {
    @Test
    void theLastTryIsACodeThatFits() {
        load("colours: 8 / tries: 5 / 1234 1 1 / 1356 0 1 / 7283 1 0 / 2512 1 0");
        Position position = store.game(Mode.ASSIST).orElseThrow().game().position();
        List<Code> codes = BruteForce.fitting(position);

        assertThat(title()).isEqualTo(codes.size() + " codes fit, and one try is left");
        assertThat(codes).contains(advice().offer().code().orElseThrow());
        assertThat(advice().chance()).isEqualTo("It wins in time once in " + codes.size() + ".");
    }

    @Test
    void aSoleCodeIsSaidOnce() {
        load("colours: 4 / 112 0 0 / 333 0 0");

        assertThat(title()).isEqualTo("One code fits");
        assertThat(detail()).isEmpty();
        assertThat(advice().title()).isEqualTo("The code is");
        assertThat(labels(advice().offer().pegs())).isEqualTo("444");
        assertThat(solver().figures()).isEmpty();
        perform(VerdictState.Command.HINT);
        assertThat(detail()).startsWith("The code is");
    }

    @Test
    void assistHasNoLimitUntilOneIsChosenAndARowSetAsideHasUsedATry() {
        play("11200", "33320");
        assertThat(advice().chance()).isEmpty();
        app.setup.chooseTries(OptionalInt.of(6));
        background.finishAll();
        assertThat(advice().chance()).isEqualTo("A win in time is certain.");

        app.rows.perform(RowState.Action.SET_ASIDE, new RowIndex(1));
        background.finishAll();
        assertThat(title()).isEqualTo("8 codes fit, and 4 tries are left");
        app.setup.newGame();
        assertThat(app.setup.state.get().rules()).endsWith("6\u00a0tries");
    }

    @Test
    void aCheatIsStillCaughtOnTheLastRow() {
        load("colours: 4 / tries: 3 / 112 0 0 / 333 0 0 / 444 1 0");

        assertThat(title()).startsWith("No code fits");
        assertThat(app.card.get()).isInstanceOf(RepairState.class);
        assertThat(app.verdict.state.get().buttons())
                .contains(VerdictState.Command.REVEAL, VerdictState.Command.SHOW_PROOF);
    }

    @Test
    void theLegendGoesAfterTheFirstGamesAndTheSolversTabsComeWithTheSolver() {
        play(startBreak(Maker.HONEST));
        app.setup.newGame();
        assertThat(app.card.get()).isInstanceOf(Card.Guide.class);
        play(secret());
        app.setup.newGame();

        assertThat(app.card.get()).isInstanceOf(Card.None.class);
        assertThat(app.tabs.state.get().shown()).containsExactly(TabsPresenter.Tab.NOTES);
        perform(VerdictState.Command.SHOW_SOLVER);
        assertThat(app.tabs.state.get().shown()).contains(TabsPresenter.Tab.KNOWN, TabsPresenter.Tab.CODES);
        app.setup.chooseMode(Mode.MAKE);
        assertThat(app.tabs.state.get().shown()).doesNotContain(TabsPresenter.Tab.NOTES);
    }

    @Test
    void shiftEnterSubmitsARowThatHasNoWarning() {
        type("11200");
        app.entry.enterAnyway();

        assertThat(rows()).containsExactly("112 0 0");
    }
}
