package mastermind.game;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import mastermind.rules.Clue;
import mastermind.rules.Position;
import mastermind.rules.Rules;

/**
 * One game in Play, or one puzzle, as the statistics keep it.
 *
 * @param opponent a maker; or for a puzzle its level, if it has one
 * @param guesses for a puzzle, the answers that were given; older records have none
 * @param lost the guesses lost against the best play, if that was worked out
 * @param ungraded the rows, for as long as {@code lost} is still to be worked out
 * @param grading of a puzzle that counts for the rating
 * @param late whether it is a daily that was begun after its day
 * @param challenge that of the game, by which a friend's result of it is known; empty in older records
 */
public record Result(
        long id,
        Rules rules,
        Optional<Opponent> opponent,
        Outcome outcome,
        int guesses,
        boolean aided,
        OptionalDouble lost,
        List<Clue> ungraded,
        Optional<Grading> grading,
        boolean late,
        String challenge) {
    public enum Outcome {
        WON,
        LOST,
        /** It was left for another game, and may yet be played to its end. */
        UNFINISHED
    }

    /** On a larger board the loss would take minutes, and be only a rough estimate. */
    private static final long MOST_CODES_FOR_A_LOSS = 50_000;

    public Result {
        ungraded = new Position(rules, ungraded).rows();
        if (guesses < 0 || guesses > Position.MAX_ROWS) {
            throw new IllegalArgumentException("no such number of guesses: " + guesses);
        }
        if (lost.stream().anyMatch(loss -> !Double.isFinite(loss) || loss < 0)) {
            throw new IllegalArgumentException("no such loss: " + lost);
        }
    }

    /** The result if the game were to stop here. Empty if it is not counted, or has not been begun. */
    public static Optional<Result> of(SavedGame saved) {
        Game game = saved.game();

        boolean graded = game.isOver() && !game.isPuzzle() && game.rules().hasAtMost(MOST_CODES_FOR_A_LOSS);
        return game.origin().recordId().stream()
                .filter(id -> saved.isBegun() || game.isOver())
                .mapToObj(id -> new Result(
                        id,
                        game.rules().board(),
                        game.opponent(),
                        game.ending()
                                .map(ending -> ending.isWin() ? Outcome.WON : Outcome.LOST)
                                .orElse(Outcome.UNFINISHED),
                        game.isPuzzle()
                                ? Math.min(Position.MAX_ROWS, saved.wrongAnswers() + (game.isWon() ? 1 : 0))
                                : game.rows().size(),
                        saved.aided(),
                        OptionalDouble.empty(),
                        graded ? game.position().rows() : List.of(),
                        game.maker()
                                .grading()
                                .filter(made -> game.maker().secret().isPresent()),
                        game.origin().daily().filter(Daily::late).isPresent(),
                        ""))
                .findAny();
    }

    public boolean isPuzzle() {
        return opponent.filter(Maker.class::isInstance).isEmpty();
    }

    public boolean won() {
        return outcome == Outcome.WON;
    }

    /** For a puzzle: whether its first answer was right, without help. */
    public boolean isClean() {
        return won() && !aided && guesses <= 1;
    }

    public boolean finished() {
        return outcome != Outcome.UNFINISHED;
    }

    public boolean endsAs(Result other) {
        return outcome == other.outcome && (isPuzzle() || guesses == other.guesses);
    }

    public Result withLost(double loss) {
        return new Result(
                id,
                rules,
                opponent,
                outcome,
                guesses,
                aided,
                OptionalDouble.of(loss),
                List.of(),
                grading,
                late,
                challenge);
    }

    public Result withChallenge(String sent) {
        return new Result(id, rules, opponent, outcome, guesses, aided, lost, ungraded, grading, late, sent);
    }

    /** A game counts as it first ended, and a later record of that ending may add its loss. Until then the furthest record counts. */
    public Result updatedBy(Result later) {
        if (finished()) {
            return lost.isEmpty() && later.lost.isPresent() && endsAs(later)
                    ? withLost(later.lost.getAsDouble())
                    : this;
        }
        return new Result(
                id,
                rules,
                opponent,
                later.outcome,
                later.finished() && !isPuzzle()
                        ? later.guesses
                        : Math.min(Position.MAX_ROWS, Math.max(guesses + (later.won() ? 1 : 0), later.guesses)),
                aided || later.aided,
                later.lost,
                later.ungraded,
                later.grading,
                late && later.late,
                later.challenge);
    }
}
