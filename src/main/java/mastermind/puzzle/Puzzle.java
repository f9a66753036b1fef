package mastermind.puzzle;

import java.util.Optional;
import java.util.stream.Stream;
import mastermind.game.Game;
import mastermind.game.Grading;
import mastermind.game.Level;
import mastermind.game.Origin;
import mastermind.game.PegSet;
import mastermind.game.PuzzleSetter;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.reason.Reach;
import mastermind.solver.reason.Reasoner;
import mastermind.solver.reason.Reasoning;
import mastermind.solver.search.Budget;

/**
 * Rows that leave one code, which is none of them. It has no level if some step has no short reason, and is graded only
 * if it was made here.
 */
public record Puzzle(Position position, Code secret, Optional<Level> level, Optional<Grading> grading) {
    /** The puzzle that a game holds, without any row that won it. Empty unless those rows leave exactly one code. */
    public static Optional<Puzzle> in(Position game, Budget budget) {
        Position position = new Position(
                game.rules().board(),
                game.rows().stream().filter(clue -> !clue.claimsWin()).toList());
        return Candidates.of(game, budget)
                .smallest()
                .filter(secret -> position.size() > 0 && !position.hasGuess(secret) && hasOneCode(position, budget))
                .map(secret -> new Puzzle(
                        position,
                        secret,
                        levelOf(
                                Reasoner.towards(
                                        Candidates.of(position, budget)
                                                .knowledge()
                                                .orElseThrow(),
                                        position,
                                        budget),
                                position.rules()),
                        Optional.empty()));
    }

    public Game game(PuzzleSetter.Series series, PegSet pegSet, Origin origin) {
        return Game.copiedFrom(position, pegSet)
                .asPuzzle(new PuzzleSetter(series, level, grading, Optional.of(secret)), origin);
    }

    static boolean hasOneCode(Position position, Budget budget) {
        return Candidates.of(position, budget)
                .all(1)
                .filter(codes -> !codes.isEmpty())
                .isPresent();
    }

    /** The level of the hardest step. A chain keeps to the least reach that suffices, so the puzzle needs that step. */
    static Optional<Level> levelOf(Reasoning solution, Rules rules) {
        return Stream.of(Level.values())
                .filter(level -> solution.reach().isWithin(reachOf(level, rules)))
                .findFirst();
    }

    /** Marks are never compared, so with them it is medium to find a colour's slot from the whites of several rows. */
    static Reach reachOf(Level level, Rules rules) {
        return switch (level) {
            case EASY -> rules.hasMarks() ? Reach.READING : Reach.ONE_ROW;
            case MEDIUM -> Reach.DIRECT;
            case HARD -> Reach.SUPPOSING;
        };
    }
}
