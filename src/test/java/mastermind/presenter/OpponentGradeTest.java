package mastermind.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import mastermind.game.Alphabets;
import mastermind.game.ComputerMaker;
import mastermind.game.Game;
import mastermind.game.Maker;
import mastermind.game.Origin;
import mastermind.game.SavedGame;
import mastermind.notation.save.SaveWriter;
import mastermind.presenter.panel.RatingPresenter;
import mastermind.presenter.panel.SolverPresenter;
import mastermind.presenter.panel.VerdictState;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.FeedbackKind;
import mastermind.rules.RowIndex;
import mastermind.rules.Rules;
import mastermind.testing.CustomGames;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Test;

/** A guess is judged by what its maker can do: the evasive one takes the worst case, and the lying one may have lied. */
class OpponentGradeTest extends PresenterFixture {
    private void resume(Maker maker, String secret, String rows) {
        Rules rules = Rules.CLASSIC.withTries(OptionalInt.of(10));
        Game game = Game.start(
                rules,
                Alphabets.fromOne(6),
                new ComputerMaker(
                        maker,
                        1,
                        Optional.of(secret).filter(code -> !code.isEmpty()).map(Texts::code)),
                Origin.counted(1));
        for (Clue clue : Texts.position("colours: 6 / " + rows).rows()) {
            game = game.with(clue);
        }
        load(SaveWriter.write(new SavedGame(game)));
    }

    private RatingPresenter.Rated rated(String guess) {
        app.draft.use(Texts.code(guess));
        perform(VerdictState.Command.RATE);
        return app.rating.state.get().orElseThrow();
    }

    @Test
    void againstTheEvasiveMakerTheWorstCaseDecides() {
        resume(Maker.EVASIVE, "", "1122 0 0 / 3344 1 1 / 5516 1 1 / 3456 0 4");

        assertThat(rated("5631").title()).isEqualTo("A best guess");
        assertThat(rated("5634").text().spoken()).contains("gives up a sure win within 2 rows");
        play("5634");
        perform(VerdictState.Command.GIVE_UP);
        assertThat(row(4).tag().orElseThrow().text()).isEqualTo("Wasted");
    }

    @Test
    void noColourIsCalledRuledOutByARowThatMayHaveLied() {
        resume(Maker.LIAR, "1324", "1122 1 1 / 3344 2 0 / 5566 0 0");
        perform(VerdictState.Command.GIVE_UP);
        app.review.choose(new RowIndex(2));

        assertThat(app.review.state.get().orElseThrow().account().spoken()).doesNotContain("ruled out", "wasted");
    }

    @Test
    void adviceIsOfferedOnlyOnceItIsFinal() {
        Set<Optional<Code>> offered = new LinkedHashSet<>();
        app.setup.startCustom(CustomGames.of("4", "8", true, FeedbackKind.WHOLE, Optional.empty(), "5", ""));
        submit("123411");
        assertThat(advice().reason().spoken()).contains("being worked out");
        app.solver.guesses.watch(
                shown -> shown.flatMap(SolverPresenter.Guesses::best).ifPresent(offer -> offered.add(offer.code())));
        background.finishAll();

        assertThat(offered)
                .containsExactly(Optional.empty(), advice().offer().code())
                .hasSize(2);
    }
}
