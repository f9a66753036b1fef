package mastermind.window;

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
import mastermind.rules.Clue;
import mastermind.rules.RowIndex;
import mastermind.rules.Rules;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Test;

/**
 * A guess is judged by what its maker can do: the evasive one takes the worst case, and the lying one may have lied.
 */
class OpponentGradeTest extends Driver {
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

    private String rated(String guess) {
        draft().use(Texts.code(guess));
        press("Rate my row");
        return card("rating").spoken();
    }

    @Test
    void againstTheEvasiveMakerTheWorstCaseDecides() {
        resume(Maker.EVASIVE, "", "1122 0 0 / 3344 1 1 / 5516 1 1 / 3456 0 4");

        assertThat(rated("5631")).startsWith("No guess is better");
        assertThat(rated("5634")).contains("gives up a sure win within 2 rows");
        play("5634");
        confirm("Give up");
        assertThat(tag(4)).startsWith("Weak guess");
    }

    @Test
    void noColourIsCalledRuledOutByARowThatMayHaveLied() {
        resume(Maker.LIAR, "1324", "1122 1 1 / 3344 2 0 / 5566 0 0");
        confirm("Give up");
        board().choose(new RowIndex(2));

        assertThat(said("review")).doesNotContain("ruled out");
    }

    @Test
    void adviceIsOfferedOnlyOnceItIsFinal() {
        Set<String> offered = new LinkedHashSet<>();
        custom("pegs: 4 / colours: 8 / tries: 5");
        submit("123411");
        assertThat(said("advice")).contains("Working it out");

        background.afterEachResult(() -> offered.add(advised()));
        settle();

        assertThat(offered).containsExactly("", advised());
    }
}
