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
import mastermind.solver.Knowledge;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.reason.Reach;
import mastermind.solver.reason.Reasoner;
import mastermind.solver.reason.Reasoning;
import mastermind.solver.search.Budget;

/**
 * This record holds a puzzle: some rows from which exactly one code follows. That code is not the guess of any row.
 *
 * @param level the level of the hardest step. It is empty if some step has no short reason, and for a puzzle with a
 *     wrong row.
 * @param grading the difficulty and the techniques. It is present only if the puzzle was made by this package.
 */
public record Puzzle(Position position, Code secret, Optional<Level> level, Optional<Grading> grading) {
    /**
     * Returns the puzzle that the game's rows form, leaving out any row that won the game. The result is empty unless
     * at least one row remains and the rows leave exactly one code, which none of them guessed.
     */
    public static Optional<Puzzle> in(Position game, Budget budget) {
        Position position = new Position(
                game.rules().board(),
                game.rows().stream().filter(clue -> !clue.claimsWin()).toList());
        return Candidates.of(game, budget)
                .smallest()
                .filter(secret -> position.size() > 0 && !position.hasGuess(secret) && hasOneCode(position, budget))
                .map(secret -> new Puzzle(
                        position, secret, levelOf(solutionOf(position, budget), position.rules()), Optional.empty()));
    }

    private static Reasoning solutionOf(Position position, Budget budget) {
        Knowledge knowledge = Candidates.of(position, budget).knowledge().orElseThrow();
        return Reasoner.towards(knowledge, position, budget);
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

    /**
     * Returns the level of the solution's hardest step, or nothing if that step is beyond every level. The reasoner
     * uses harder kinds of step only where easier ones do not suffice, so the puzzle needs that step.
     */
    static Optional<Level> levelOf(Reasoning solution, Rules rules) {
        return Stream.of(Level.values())
                .filter(level -> solution.reach().isWithin(reachOf(level, rules)))
                .findFirst();
    }

    /**
     * Returns the hardest kind of step that a puzzle of this level may need. Rows of marks are never compared with each
     * other, so with marks the easy level only reads rows, and finding a colour's slot from the whites of several rows
     * is medium.
     */
    static Reach reachOf(Level level, Rules rules) {
        return switch (level) {
            case EASY -> rules.hasMarks() ? Reach.READING : Reach.ONE_ROW;
            case MEDIUM -> Reach.DIRECT;
            case HARD -> Reach.SUPPOSING;
        };
    }
}
