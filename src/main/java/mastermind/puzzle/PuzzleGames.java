package mastermind.puzzle;

import java.util.Optional;
import mastermind.game.Game;
import mastermind.game.Grading;
import mastermind.game.Level;
import mastermind.game.PuzzleSetter;
import mastermind.rules.Rules;
import mastermind.solver.reason.Technique;
import mastermind.solver.search.Budget;

/** Makes the puzzle that a game without rows asks for. */
public final class PuzzleGames {
    private PuzzleGames() {}

    /** The same game always gets the same puzzle. */
    public static Game made(Game blank, Budget budget) {
        PuzzleSetter order = (PuzzleSetter) blank.maker();
        Rules rules = blank.rules();
        long seed = blank.origin().recordId().orElseThrow();
        Optional<Puzzle> wanted = switch (order.series()) {
            case LEVEL -> PuzzleMaker.make(rules, order.level().orElseThrow(), seed, budget);
            case WRONG_ROW -> WrongRowMaker.make(rules, seed, budget);
            case LADDER -> onTheLadder(order.grading().orElseThrow(), rules, seed, budget);
        };
        // An unusual board may have no such puzzle.
        Puzzle puzzle = wanted.or(() -> PuzzleMaker.make(rules, Level.EASY, seed, budget))
                .orElseThrow();
        return Game.copiedFrom(puzzle.position(), blank.pegSet())
                .asPuzzle(puzzle.level(), puzzle.secret(), blank.origin())
                .withMaker(new PuzzleSetter(
                        wanted.isPresent() ? order.series() : PuzzleSetter.Series.LEVEL,
                        puzzle.level(),
                        puzzle.grading(),
                        Optional.of(puzzle.secret())));
    }

    /** A technique to practise comes before the difficulty. */
    private static Optional<Puzzle> onTheLadder(Grading aim, Rules rules, long seed, Budget budget) {
        return aim.techniques().stream()
                .sorted()
                .map(lesson -> Technique.valueOf(lesson.name()))
                .findFirst()
                .flatMap(technique -> PuzzleMaker.make(
                        rules,
                        PuzzleMaker.levelFor(technique, rules).orElseThrow(),
                        Optional.of(technique),
                        seed,
                        budget))
                .or(() -> PuzzleMaker.near(aim.difficulty(), rules, seed, budget));
    }
}
