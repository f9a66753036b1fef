package mastermind.assumptions;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import mastermind.game.Alphabets;
import mastermind.game.Game;
import mastermind.notation.text.OtherReading;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Fact;
import mastermind.rules.FeedbackKind;
import mastermind.rules.KnownFacts;
import mastermind.rules.Misreading;
import mastermind.rules.Position;
import mastermind.rules.Repeats;
import mastermind.rules.Rules;
import mastermind.rules.Score;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.search.Budget;

/** The game that a text holds under another reading. */
public record Rereading(OtherReading reading, Game game) {
    static final int DIGITS = 10;

    /** Those under which a code fits, if none fits the game itself. */
    public static List<Rereading> whereNoneFits(Game game, List<OtherReading> readings, Budget budget) {
        return readings.isEmpty() || fits(game.position(), budget) ? List.of() : thatFit(game, readings, budget);
    }

    /** Where the text speaks of digits and none of them fits, each is tried again with all ten. */
    static List<Rereading> thatFit(Game game, List<OtherReading> readings, Budget budget) {
        boolean ofDigits = readings.stream()
                .anyMatch(reading -> reading.kind() == OtherReading.Kind.ALL_DIGITS
                        && reading.support() == OtherReading.Support.SHOWN);
        List<Rereading> fitting = thatFit(game, readings, Optional::of, budget);
        return ofDigits && fitting.stream().allMatch(found -> found.reading().support() == OtherReading.Support.NONE)
                ? thatFit(game, readings, read -> withDigits(read, read.rules().repeats()), budget)
                : fitting;
    }

    private static List<Rereading> thatFit(
            Game game, List<OtherReading> readings, Function<Game, Optional<Game>> board, Budget budget) {
        return readings.stream()
                .flatMap(reading -> apply(reading, game)
                        .flatMap(board)
                        .filter(read -> fits(read.position(), budget))
                        .map(read -> new Rereading(reading, read))
                        .stream())
                .toList();
    }

    static boolean fits(Position position, Budget budget) {
        return Candidates.of(position, budget).any().isPresent();
    }

    private static Optional<Game> apply(OtherReading reading, Game game) {
        Position position = game.position();
        Function<Position, Game> copy = read -> Game.copiedFrom(read, game.pegSet());
        return switch (reading.kind()) {
            case ALL_DIGITS -> withDigits(game, game.rules().repeats());
            case O_IS_EXACT, WHITES_FIRST ->
                Misreading.SWAP_BLACK_AND_WHITE.applyTo(position).map(copy);
            case TOTAL_SECOND -> Misreading.WHITE_IS_TOTAL.applyTo(position).map(copy);
            case TOTAL_FIRST ->
                Misreading.SWAP_BLACK_AND_WHITE
                        .applyTo(position)
                        .flatMap(Misreading.WHITE_IS_TOTAL::applyTo)
                        .map(copy);
            case BLACKS_ALONE -> Misreading.BLACKS_ALONE.applyTo(position).map(copy);
            case TOTAL_ALONE ->
                Optional.of(copy.apply(new Position(
                        position.rules().withFeedback(FeedbackKind.TOTAL),
                        position.known(),
                        position.rows().stream()
                                .map(row -> new Clue(
                                        row.guess(),
                                        FeedbackKind.TOTAL.of(
                                                new Score(row.feedback().black(), 0))))
                                .toList(),
                        0)));
            case NEW_GAME ->
                Optional.of(copy.apply(new Position(
                        position.rules(),
                        position.known(),
                        position.rows().subList(reading.firstRow(), position.size()),
                        0)));
        };
    }

    static boolean hasDigits(Game game) {
        return game.pegSet().all().stream().allMatch(symbol -> symbol.matches("\\d"));
    }

    /** The same game on the digits 0 to 9, if its colours are digits and its scoring allows so many. */
    static Optional<Game> withDigits(Game game, Repeats repeats) {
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
}
