package mastermind.assumptions;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import mastermind.game.Alphabets;
import mastermind.game.Game;
import mastermind.notation.text.Unstated;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.search.Budget;

/**
 * A game as it is to be taken, and what the player should be told of the assumptions behind it.
 *
 * @param zeroAdded whether the digits were taken to start from 0, since only that makes the rows fit
 * @param coloursThatFit where no code fits the assumed colours, the fewest with which one does
 */
public record Assumptions(Game game, Unstated unstated, boolean zeroAdded, OptionalInt coloursThatFit) {
    private static final int DIGITS = 10;

    public static Assumptions check(Game game, Unstated unstated, Budget budget) {
        if (!unstated.colours() || fits(game.position(), budget)) {
            return new Assumptions(game, unstated, false, OptionalInt.empty());
        }
        Rules rules = game.rules();
        if (game.pegSet().equals(Alphabets.fromOne(DIGITS - 1))
                && fits(withDigits(game, rules.repeats()).position(), budget)) {
            return new Assumptions(withDigits(game, rules.repeats()), unstated, true, OptionalInt.empty());
        }
        // Colours that no guess holds are all alike, so a code needs one of them, or at most one for each peg.
        return new Assumptions(
                game,
                unstated,
                false,
                IntStream.rangeClosed(
                                rules.colours() + 1,
                                Math.min(Rules.MAX_COLOURS, rules.colours() + (rules.repeats() ? 1 : rules.pegs())))
                        .filter(colours -> fits(
                                new Position(
                                        rules.withColours(colours),
                                        game.position().rows()),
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
                && game.rules().pegs() <= game.rules().colours()
                && game.position().rows().stream()
                        .allMatch(clue -> clue.guess().repeatedColour().isEmpty());
    }

    /** The game under the usual rules of Bulls and Cows, where the text suggests them and they accuse nobody anew. */
    public Optional<Game> asBullsAndCows(Budget budget) {
        if (!suggestsBullsAndCows()) {
            return Optional.empty();
        }
        Rules rules = game.rules();
        boolean repeats = rules.repeats() && !unstated.repeats();
        Game usual = unstated.colours()
                ? withDigits(game, repeats)
                : Game.copiedFrom(
                        new Position(rules.withRepeats(repeats), game.position().rows()), game.pegSet());
        return Optional.of(usual).filter(changed -> fits(changed.position(), budget) || !fits(game.position(), budget));
    }

    private static Game withDigits(Game game, boolean repeats) {
        List<Clue> rows = game.position().rows().stream()
                .map(clue -> new Clue(
                        Code.of(clue.guess()
                                .colours()
                                .map(colour -> Integer.parseInt(game.pegSet().of(colour)))
                                .toArray()),
                        clue.feedback()))
                .toList();
        return Game.copiedFrom(
                new Position(
                        new Rules(
                                game.rules().pegs(),
                                DIGITS,
                                repeats,
                                game.rules().feedback()),
                        rows),
                Alphabets.fromZero(DIGITS));
    }

    private static boolean fits(Position position, Budget budget) {
        return Candidates.of(position, budget).any().isPresent();
    }
}
