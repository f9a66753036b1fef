package mastermind.game;

import java.util.Optional;
import mastermind.rules.Rules;

/** One puzzle that was solved or given up, as the statistics keep it. */
public record PuzzleResult(long id, Rules rules, Optional<Level> level, boolean solved, boolean aided) {
    /** Empty unless it is a puzzle that counts, and is over. */
    public static Optional<PuzzleResult> of(Game game, boolean aided) {
        return game.mode() instanceof PuzzleMode puzzle && puzzle.recordId().isPresent()
                ? game.ending()
                        .map(ending ->
                                new PuzzleResult(puzzle.id(), game.rules(), puzzle.level(), ending.isWin(), aided))
                : Optional.empty();
    }
}
