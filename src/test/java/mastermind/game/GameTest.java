package mastermind.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.Stream;
import mastermind.rules.Board;
import mastermind.rules.Code;
import mastermind.rules.RowIndex;
import mastermind.testing.RandomClues;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Test;

class GameTest {
    private static Game toBreak(Board board, Maker maker, long seed, int rowLimit) {
        return Game.start(board, Alphabets.fromOne(board.colours()), BreakMode.start(board, maker, seed, rowLimit, 1));
    }

    @Test
    void theHonestMakerNeverLiesAndTheShadyOneAtMostOnceAndPlausibly() {
        int liars = 0;
        for (long seed = 0; seed < 600; seed++) {
            Random random = RandomClues.random(seed);
            Board board = seed % 2 == 0 ? Board.CLASSIC : new Board(10, 100);
            Game honest = toBreak(board, Maker.HONEST, seed, 20);
            Game shady = toBreak(board, Maker.SHADY, seed, 20);
            Code secret = shady.mode().secret().orElseThrow();
            for (int row = 0; row < 6; row++) {
                assertThat(shady.guess(secret).ending()).as("seed " + seed).contains(Ending.SOLVED);
                Code guess = Stream.generate(() -> board.randomCode(random))
                        .filter(code -> !code.equals(secret))
                        .findFirst()
                        .orElseThrow();
                honest = honest.guess(guess);
                shady = shady.guess(guess);
            }
            assertThat(honest.clues().wrongRows(secret)).as("seed " + seed).isEmpty();
            assertThat(shady.clues().wrongRows(secret)).as("seed " + seed).hasSizeLessThan(2);
            assertThat(shady.clues().rows())
                    .as("seed " + seed)
                    .allMatch(clue -> clue.flawOn(board).isEmpty() && !clue.claimsWin());
            liars += shady.clues().wrongRows(secret).size();
        }
        assertThat(liars).isBetween(250, 350);
    }

    /** Players share seeds, so this must hold in every release. */
    @Test
    void aSeedAlwaysDealsTheSameSecret() {
        assertThat(toBreak(Board.CLASSIC, Maker.HONEST, 2026, 10).mode().secret())
                .contains(Texts.code("1364"));
    }

    @Test
    void aWinOnTheLastRowIsAWinAndAMissIsALoss() {
        Game game = toBreak(Board.CLASSIC, Maker.HONEST, 1, 1);
        Code secret = game.mode().secret().orElseThrow();

        assertThat(game.knownSecret()).isEmpty();
        assertThat(game.guess(secret).ending()).contains(Ending.SOLVED);
        Game lost = game.guess(secret.with(0, (secret.colourAt(0) + 1) % 6));
        assertThat(lost.ending()).contains(Ending.OUT_OF_ROWS);
        assertThat(lost.knownSecret()).contains(secret);
    }

    @Test
    void theShadyMakersLastRowOffersALastCall() {
        assertThat(toBreak(new Board(10, 100), Maker.SHADY, 1, 1)
                        .guess(Code.of(new int[10]))
                        .turn())
                .isEqualTo(Turn.LAST_CALL);
    }

    @Test
    void allBlacksFromAPersonWinsThroughAFewSlipsIfPlayStopsThere() {
        Game disputed = Texts.game("1122 0 0 / 1345 4 0 / 6666 0 0");

        assertThat(Texts.game("1122 0 0 / 1345 4 0").ending()).contains(Ending.SOLVED);
        assertThat(Texts.game("1111 0 0 / 3333 0 0 / 4444 0 0 / 5555 0 0 / 1345 4 0")
                        .isOver())
                .isFalse();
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
