package mastermind.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.Stream;
import mastermind.rules.Code;
import mastermind.rules.RowIndex;
import mastermind.rules.Rules;
import mastermind.testing.RandomPositions;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Test;

class GameTest {
    private static Game toBreak(Rules rules, Maker maker, long seed, int rowLimit) {
        return Game.start(
                rules.withTries(OptionalInt.of(rowLimit)),
                Alphabets.fromOne(rules.colours()),
                ComputerMaker.dealt(rules, maker, seed),
                Origin.counted(1));
    }

    @Test
    void theHonestMakerNeverLiesAndTheShadyOneAtMostOnceAndPlausibly() {
        int liars = 0;
        for (long seed = 0; seed < 600; seed++) {
            Random random = RandomPositions.random(seed);
            Rules rules = seed % 2 == 0 ? Rules.CLASSIC : new Rules(10, 100);
            Game honest = toBreak(rules, Maker.HONEST, seed, 20);
            Game shady = toBreak(rules, Maker.SHADY, seed, 20);
            Code secret = shady.maker().secret().orElseThrow();
            for (int row = 0; row < 6; row++) {
                assertThat(shady.guess(secret).ending()).as("seed " + seed).contains(Ending.SOLVED);
                Code guess = Stream.generate(() -> rules.randomCode(random))
                        .filter(code -> !code.equals(secret))
                        .findFirst()
                        .orElseThrow();
                honest = honest.guess(guess);
                shady = shady.guess(guess);
            }
            assertThat(honest.position().wrongRows(secret)).as("seed " + seed).isEmpty();
            assertThat(shady.position().wrongRows(secret)).as("seed " + seed).hasSizeLessThan(2);
            assertThat(shady.position().rows())
                    .as("seed " + seed)
                    .allMatch(clue -> clue.flawOn(rules).isEmpty() && !clue.claimsWin());
            liars += shady.position().wrongRows(secret).size();
        }
        assertThat(liars).isBetween(250, 350);
    }

    /** Players share seeds, so this must hold in every release. */
    @Test
    void aSeedAlwaysDealsTheSameSecret() {
        assertThat(toBreak(Rules.CLASSIC, Maker.HONEST, 2026, 10).maker().secret())
                .contains(Texts.code("1364"));
    }

    @Test
    void aWinOnTheLastRowIsAWinAndAMissIsALoss() {
        Game game = toBreak(Rules.CLASSIC, Maker.HONEST, 1, 1);
        Code secret = game.maker().secret().orElseThrow();

        assertThat(game.knownSecret()).isEmpty();
        assertThat(game.guess(secret).ending()).contains(Ending.SOLVED);
        Game lost = game.guess(secret.with(0, (secret.colourAt(0) + 1) % 6));
        assertThat(lost.ending()).contains(Ending.OUT_OF_ROWS);
        assertThat(lost.knownSecret()).contains(secret);
    }

    @Test
    void theShadyMakersLastRowOffersALastCall() {
        assertThat(toBreak(new Rules(10, 100), Maker.SHADY, 1, 1)
                        .guess(Code.of(new int[10]))
                        .turn())
                .isEqualTo(Turn.LAST_CALL);
    }

    @Test
    void allBlacksFromAPersonWinsWhateverCameBeforeIfPlayStopsThere() {
        Game disputed = Texts.game("1122 0 0 / 1345 4 0 / 6666 0 0");

        assertThat(Texts.game("1111 0 0 / 3333 0 0 / 4444 0 0 / 5555 0 0 / 1345 4 0")
                        .ending())
                .contains(Ending.SOLVED);
        assertThat(disputed.isOver()).isFalse();
        assertThat(disputed.withSetAside(new RowIndex(0), true).ending()).contains(Ending.SOLVED);
    }

    @Test
    void aNewStepEndsTheUndoneFuture() {
        History<String> history = History.of("a").then("b").then("c").undone();

        assertThat(history.amended("B").redone().steps()).containsExactly("a", "B", "c");
        assertThat(history.then("d").steps()).containsExactly("a", "b", "d");
    }
}
