package mastermind.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import mastermind.game.Alphabets;
import mastermind.game.ComputerMaker;
import mastermind.game.Game;
import mastermind.game.Maker;
import mastermind.game.Origin;
import mastermind.notation.save.Challenge;
import mastermind.notation.text.BadInput;
import mastermind.rules.RuleOption;
import mastermind.rules.Rules;
import org.junit.jupiter.api.Test;

/** These tests play hard mode, and find a word on a list, in the window. */
class ListAndHardModeTest extends Driver {
    private static final String WORDS = "SPIES JOINS, TIRES\ntrick TRIED SKIES";

    @Test
    void hardModeHoldsBackAGuessWithTheRowThatRulesItOut() {
        custom(Maker.HONEST, "pegs: 4 / colours: 6 / hard: yes / seed: 12");
        play("1122", "1133");

        assertThat(rows()).hasSize(1);
        assertThat(warning()).contains("hard mode", "Row 1");
        assertThat(litRows()).containsExactly(1);
        assertThat(offers("Enter anyway")).isFalse();

        play(bestGuess());
        assertThat(rows()).hasSize(2);
    }

    @Test
    void againstALiarOneRowMayDisagree() {
        custom(Maker.LIAR, "pegs: 4 / colours: 6 / hard: yes / seed: 12");
        play("1111", "1112");

        assertThat(rows()).hasSize(2);
    }

    @Test
    void aChallengeCarriesHardMode() throws BadInput {
        Rules rules = ComputerMaker.withSomeTries(Rules.CLASSIC.with(RuleOption.HARD, "yes"));
        Game game =
                Game.start(rules, Alphabets.fromOne(6), ComputerMaker.dealt(rules, Maker.HONEST, 1), Origin.counted(1));

        assertThat(Challenge.gamesIn(Challenge.of(game).orElseThrow()))
                .map(Game::rules)
                .containsExactly(rules);
    }

    @Test
    void aWordIsFoundByClicksAlone() throws IOException {
        press("One of a list…");
        fill("list.words", WORDS);
        press("Start", "TIRES", "2");
        restart();
        settle();

        assertThat(title()).isEqualTo("3 codes fit");
        assertThat(button("JOINS").style()).isEqualTo("struck");

        press("SKIES", "Strike this word off");
        assertThat(offers("SKIES")).isFalse();

        press("SPIES", "5");
        assertThat(title()).isEqualTo("Solved in 2 guesses");

        press("Play again");
        assertThat(page()).startsWith("One of a list");
    }

    @Test
    void wordsOfUnequalLengthAreNamed() {
        press("One of a list…");
        fill("list.words", WORDS + " DUD");

        assertThat(said("list-form")).contains("\"SPIES\" has 5 symbols, but \"DUD\" has 3");
        assertThat(offers("Start")).isFalse();
    }
}
