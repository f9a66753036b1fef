package mastermind.game;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import mastermind.rules.Clue;
import mastermind.rules.Position;
import mastermind.rules.Rules;

/**
 * A result is the record that the statistics keep of one game in Play, or of one puzzle.
 *
 * @param opponent the maker of a game, or the level of a puzzle if it has one
 * @param guesses the rows of a game, or the answers given to a puzzle, which is 0 in records of an older format
 * @param lost the number of guesses lost against the best play, if that has been worked out
 * @param ungraded the rows, which are kept for as long as {@code lost} is still to be worked out
 * @param grading the grading, if this is a puzzle that counts for the rating
 * @param late whether this is a daily that was begun after its day
 * @param challenge the game's challenge code, by which a friend's result is matched to it, and which is empty in
 *     records of an older format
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
        /** The player left the game for another, and may still play it to its end. */
        UNFINISHED
    }

    /**
     * The guesses lost are worked out only on boards with at most this many codes. On a larger board that would take
     * minutes, and give only a rough estimate.
     */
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

    /**
     * Returns the result that the game would have if it stopped here. Returns nothing if the statistics do not count
     * the game, or if it has not been begun.
     */
    public static Optional<Result> of(SavedGame saved) {
        Game game = saved.game();
        OptionalLong id = game.origin().recordId();
        if (id.isEmpty() || !(saved.isBegun() || game.isOver())) {
            return Optional.empty();
        }
        Outcome outcome = game.ending()
                .map(ending -> ending.isWin() ? Outcome.WON : Outcome.LOST)
                .orElse(Outcome.UNFINISHED);
        int guesses = game.isPuzzle()
                ? Math.min(Position.MAX_ROWS, saved.wrongAnswers() + (game.isWon() ? 1 : 0))
                : game.rows().size();
        boolean graded = game.isOver() && !game.isPuzzle() && game.rules().hasAtMost(MOST_CODES_FOR_A_LOSS);
        Optional<Grading> grading =
                game.maker().stake().filter(made -> game.maker().secret().isPresent());
        boolean late = game.origin().daily().filter(Daily::late).isPresent();
        return Optional.of(new Result(
                id.getAsLong(),
                game.rules().board(),
                game.opponent(),
                outcome,
                guesses,
                saved.aided(),
                OptionalDouble.empty(),
                graded ? game.position().rows() : List.of(),
                grading,
                late,
                ""));
    }

    public boolean isPuzzle() {
        return opponent.filter(Maker.class::isInstance).isEmpty();
    }

    public boolean won() {
        return outcome == Outcome.WON;
    }

    /**
     * Returns what a puzzle does to the rating. It is won by a right first answer without help, and lost by a wrong
     * answer or by giving up without help.
     */
    public PuzzleRating.Outcome forTheRating() {
        if (guesses > (won() ? 1 : 0) || (outcome == Outcome.LOST && !aided)) {
            return PuzzleRating.Outcome.LOST;
        }
        return won() && !aided ? PuzzleRating.Outcome.WON : PuzzleRating.Outcome.UNRATED;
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

    /**
     * Merges a later record of the same game into this one. A finished game counts as it first ended, and a later
     * record of that ending can only add the guesses lost. An unfinished game takes the later outcome, and stays aided
     * if either record is.
     */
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
