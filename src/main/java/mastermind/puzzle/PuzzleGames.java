package mastermind.puzzle;

import java.util.Optional;
import java.util.Set;
import mastermind.game.Game;
import mastermind.game.Grading;
import mastermind.game.Lesson;
import mastermind.game.Level;
import mastermind.game.PuzzleSetter;
import mastermind.rules.Rules;
import mastermind.solver.reason.Technique;
import mastermind.solver.search.Budget;

/** This class makes the puzzle for a puzzle game that has been set up but has no rows yet. */
public final class PuzzleGames {
    private PuzzleGames() {}

    /**
     * Returns the game with the rows of the puzzle that it asks for. The same blank game always gets the same puzzle.
     */
    public static Game made(Game blank, Budget budget) {
        PuzzleSetter order = (PuzzleSetter) blank.maker();
        Rules rules = blank.rules();
        long seed = blank.origin().recordId().orElseThrow();
        Optional<Puzzle> wanted = switch (order.series()) {
            case LEVEL -> PuzzleMaker.make(rules, order.level().orElseThrow(), seed, budget);
            case WRONG_ROW -> WrongRowMaker.make(rules, seed, budget);
            case LADDER -> PuzzleMaker.near(order.grading().orElseThrow().difficulty(), rules, seed, budget);
            case PRACTICE -> toPractise(order.grading().orElseThrow().techniques(), rules, seed, budget);
        };
        // An unusual board may have no puzzle of the wanted kind. The game then gets an easy puzzle instead.
        return wanted.map(puzzle -> puzzle.game(order.series(), blank.pegSet(), blank.origin()))
                .orElseGet(() -> PuzzleMaker.make(rules, Level.EASY, seed, budget)
                        .orElseThrow()
                        .game(PuzzleSetter.Series.LEVEL, blank.pegSet(), blank.origin()));
    }

    /**
     * Returns a puzzle that needs the first of the practised techniques. Its grading names only the practised
     * techniques, so that the player's result counts for no other.
     */
    private static Optional<Puzzle> toPractise(Set<Lesson> practised, Rules rules, long seed, Budget budget) {
        return practised.stream()
                .sorted()
                .map(lesson -> Technique.valueOf(lesson.name()))
                .findFirst()
                .flatMap(technique -> PuzzleMaker.make(
                        rules,
                        PuzzleMaker.levelFor(technique, rules).orElseThrow(),
                        Optional.of(technique),
                        seed,
                        budget))
                .map(puzzle -> new Puzzle(
                        puzzle.position(),
                        puzzle.secret(),
                        puzzle.level(),
                        puzzle.grading().map(all -> new Grading(all.difficulty(), practised))));
    }
}
