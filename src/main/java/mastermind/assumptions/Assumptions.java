package mastermind.assumptions;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import mastermind.game.Alphabets;
import mastermind.game.Game;
import mastermind.notation.text.Unstated;
import mastermind.rules.Board;
import mastermind.rules.Clue;
import mastermind.rules.Clues;
import mastermind.rules.Code;
import mastermind.solver.search.Budget;
import mastermind.solver.search.Search;

/**
 * A game as it is to be taken, and what the player should be told of the assumptions behind it.
 *
 * @param zeroAdded whether the digits were taken to start from 0, since only that makes the rows fit
 * @param coloursThatFit where no code fits the assumed colours, the fewest with which one does
 */
public record Assumptions(Game game, Unstated unstated, boolean zeroAdded, OptionalInt coloursThatFit) {
    private static final int DIGITS = 10;

    public static Assumptions check(Game game, Unstated unstated, Budget budget) {
        if (!unstated.colours() || fits(game.clues(), budget)) {
            return new Assumptions(game, unstated, false, OptionalInt.empty());
        }
        Board board = game.board();
        if (game.pegSet().equals(Alphabets.fromOne(DIGITS - 1))
                && fits(withDigits(game, board.repeats()).clues(), budget)) {
            return new Assumptions(withDigits(game, board.repeats()), unstated, true, OptionalInt.empty());
        }
        // Colours that no guess holds are all alike, so a code needs one of them, or at most one for each peg.
        return new Assumptions(
                game,
                unstated,
                false,
                IntStream.rangeClosed(
                                board.colours() + 1,
                                Math.min(Board.MAX_COLOURS, board.colours() + (board.repeats() ? 1 : board.pegs())))
                        .filter(colours -> fits(
                                new Clues(
                                        board.withColours(colours), game.clues().rows()),
                                budget))
                        .findFirst());
    }

    /** Whether the text is of Bulls and Cows, leaves a usual rule of that game unsaid, and has no guess against that rule. */
    public boolean suggestsBullsAndCows() {
        boolean digits = game.pegSet().all().stream().allMatch(symbol -> symbol.matches("\\d"));
        boolean differs =
                unstated.repeats() || (unstated.colours() && !game.pegSet().equals(Alphabets.fromZero(DIGITS)));
        return unstated.bullsAndCows()
                && digits
                && differs
                && game.board().pegs() <= game.board().colours()
                && game.clues().rows().stream()
                        .allMatch(clue -> clue.guess().repeatedColour().isEmpty());
    }

    /** The game under the usual rules of Bulls and Cows, where the text suggests them and they accuse nobody anew. */
    public Optional<Game> asBullsAndCows(Budget budget) {
        if (!suggestsBullsAndCows()) {
            return Optional.empty();
        }
        Board board = game.board();
        boolean repeats = board.repeats() && !unstated.repeats();
        Game usual = unstated.colours()
                ? withDigits(game, repeats)
                : Game.copiedFrom(
                        new Clues(
                                new Board(board.pegs(), board.colours(), repeats, board.feedback()),
                                game.clues().rows()),
                        game.pegSet());
        return Optional.of(usual).filter(changed -> fits(changed.clues(), budget) || !fits(game.clues(), budget));
    }

    private static Game withDigits(Game game, boolean repeats) {
        List<Clue> rows = game.clues().rows().stream()
                .map(clue -> new Clue(
                        Code.of(clue.guess()
                                .colours()
                                .map(colour -> Integer.parseInt(game.pegSet().of(colour)))
                                .toArray()),
                        clue.feedback()))
                .toList();
        return Game.copiedFrom(
                new Clues(
                        new Board(
                                game.board().pegs(),
                                DIGITS,
                                repeats,
                                game.board().feedback()),
                        rows),
                Alphabets.fromZero(DIGITS));
    }

    private static boolean fits(Clues clues, Budget budget) {
        return Search.anyCode(clues, budget).isPresent();
    }
}
