package mastermind.assumptions;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import mastermind.game.Alphabets;
import mastermind.game.Game;
import mastermind.notation.text.OtherReading;
import mastermind.notation.text.Unstated;
import mastermind.rules.Repeats;
import mastermind.rules.Rules;
import mastermind.solver.search.Budget;

/**
 * A game as it is to be taken, and what the player should be told of the assumptions behind it.
 *
 * @param taken the reading that was taken, since no code fits the text as it was first read
 * @param open readings that fit where the first does not, and among which the text does not choose. It must then be refused
 * @param coloursThatFit where no code fits the assumed colours, the fewest with which one does
 */
public record Assumptions(
        Game game,
        Unstated unstated,
        Optional<OtherReading> taken,
        List<OtherReading> open,
        OptionalInt coloursThatFit) {
    /** The one check that keeps an assumption from accusing anybody. */
    public static Assumptions check(Game game, Unstated unstated, Budget budget) {
        List<OtherReading> doubts = unstated.readings().stream()
                .filter(reading -> reading.support() != OtherReading.Support.NONE)
                .toList();
        if ((doubts.isEmpty() && !unstated.colours()) || Rereading.fits(game.position(), budget)) {
            return of(game, unstated);
        }
        List<Rereading> fitting = new ArrayList<>(Rereading.thatFit(game, doubts, budget));
        if (fitting.size() > 1) {
            // Fewer rows nearly always fit, so that reading counts only where there is no other.
            fitting.removeIf(found -> found.reading().kind() == OtherReading.Kind.NEW_GAME);
        }
        List<OtherReading> readings = fitting.stream().map(Rereading::reading).toList();
        if (readings.size() == 1 && readings.get(0).support() == OtherReading.Support.SHOWN) {
            return new Assumptions(
                    fitting.get(0).game(), unstated, Optional.of(readings.get(0)), List.of(), OptionalInt.empty());
        }
        return new Assumptions(
                game,
                unstated,
                Optional.empty(),
                readings,
                readings.isEmpty() && unstated.colours() ? coloursThatFit(game, budget) : OptionalInt.empty());
    }

    /** For a game whose reading is settled. */
    public static Assumptions of(Game game, Unstated unstated) {
        return new Assumptions(game, unstated, Optional.empty(), List.of(), OptionalInt.empty());
    }

    /** Colours that no guess holds are all alike, so a code needs one of them, or at most one for each peg. */
    private static OptionalInt coloursThatFit(Game game, Budget budget) {
        Rules rules = game.rules();
        return IntStream.rangeClosed(
                        rules.colours() + 1,
                        Math.min(Rules.MAX_COLOURS, rules.colours() + (rules.secretRepeats() ? 1 : rules.pegs())))
                .filter(colours -> rules.couldHave(colours)
                        && Rereading.fits(game.position().under(rules.withColours(colours)), budget))
                .findFirst();
    }

    /** Whether the text is of Bulls and Cows, leaves a usual rule of that game unsaid, and has no guess against that rule. */
    public boolean suggestsBullsAndCows() {

        boolean differs = unstated.repeats()
                || (unstated.colours() && !game.pegSet().equals(Alphabets.fromZero(Rereading.DIGITS)));
        return unstated.bullsAndCows()
                && Rereading.hasDigits(game)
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
                ? Rereading.withDigits(game, repeats)
                : Optional.of(Game.copiedFrom(game.position().under(rules.withRepeats(repeats)), game.pegSet()));
        return usual.filter(changed -> changed.known().leaveASecret(changed.rules()))
                .filter(changed ->
                        Rereading.fits(changed.position(), budget) || !Rereading.fits(game.position(), budget));
    }
}
