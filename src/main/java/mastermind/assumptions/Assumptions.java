package mastermind.assumptions;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mastermind.game.Alphabets;
import mastermind.game.Game;
import mastermind.notation.text.Unstated;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Fact;
import mastermind.rules.KnownFacts;
import mastermind.rules.Position;
import mastermind.rules.Repeats;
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
        Optional<Game> digits = withDigits(game, rules.repeats())
                .filter(wider -> game.pegSet().equals(Alphabets.fromOne(DIGITS - 1)) && fits(wider.position(), budget));
        if (digits.isPresent()) {
            return new Assumptions(digits.get(), unstated, true, OptionalInt.empty());
        }
        // Colours that no guess holds are all alike, so a code needs one of them, or at most one for each peg.
        return new Assumptions(
                game,
                unstated,
                false,
                IntStream.rangeClosed(
                                rules.colours() + 1,
                                Math.min(
                                        Rules.MAX_COLOURS,
                                        rules.colours() + (rules.secretRepeats() ? 1 : rules.pegs())))
                        .filter(colours -> rules.couldHave(colours)
                                && fits(game.position().under(rules.withColours(colours)), budget))
                        .findFirst());
    }

    /** Whether the text is of Bulls and Cows, leaves a usual rule of that game unsaid, and has no guess against that rule. */
    public boolean suggestsBullsAndCows() {

        boolean differs =
                unstated.repeats() || (unstated.colours() && !game.pegSet().equals(Alphabets.fromZero(DIGITS)));
        return unstated.bullsAndCows()
                && hasDigits(game)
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
        Repeats repeats = unstated.repeats() ? Repeats.NO : rules.repeats();
        Optional<Game> usual = unstated.colours()
                ? withDigits(game, repeats)
                : Optional.of(Game.copiedFrom(game.position().under(rules.withRepeats(repeats)), game.pegSet()));
        return usual.filter(changed -> changed.known().leaveASecret(changed.rules()))
                .filter(changed -> fits(changed.position(), budget) || !fits(game.position(), budget));
    }

    private static boolean hasDigits(Game game) {
        return game.pegSet().all().stream().allMatch(symbol -> symbol.matches("\\d"));
    }

    /** The same game on the digits 0 to 9, if its colours are digits and its scoring allows so many. */
    private static Optional<Game> withDigits(Game game, Repeats repeats) {
        Rules rules = game.rules().withRepeats(Repeats.YES);
        if (!hasDigits(game)
                || DIGITS < Rules.fewestColours(rules.pegs(), repeats, true)
                || rules.withColours(DIGITS).withRepeats(repeats).isTooLargeForItsScoring()) {
            return Optional.empty();
        }
        IntUnaryOperator digit = colour -> Integer.parseInt(game.pegSet().of(colour));
        List<Clue> rows = game.position().rows().stream()
                .map(clue -> new Clue(Code.of(clue.guess().colours().map(digit).toArray()), clue.feedback()))
                .toList();
        Set<Fact> known = game.known().stated().stream()
                .map(fact -> new Fact(fact.kind(), digit.applyAsInt(fact.colour()), fact.slot(), fact.copies()))
                .collect(Collectors.toSet());
        return Optional.of(Game.copiedFrom(
                new Position(rules.withColours(DIGITS).withRepeats(repeats), new KnownFacts(known), rows, 0),
                Alphabets.fromZero(DIGITS)));
    }

    private static boolean fits(Position position, Budget budget) {
        return Candidates.of(position, budget).any().isPresent();
    }
}
