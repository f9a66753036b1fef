package mastermind.game;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import mastermind.rules.Code;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Rules;

/**
 * The rows are given, and the player works out the one code that fits. Until there is a secret, the puzzle is still to be
 * made, and the {@code id} is its seed. A lesson has no level, nor has a pasted puzzle that needs a search.
 */
public record PuzzleMode(Optional<Level> level, Optional<Lesson> lesson, Optional<Code> secret, long id)
        implements Mode {
    public static PuzzleMode toMake(Level level, long id) {
        return new PuzzleMode(Optional.of(level), Optional.empty(), Optional.empty(), id);
    }

    /** Whether puzzles of every level are quickly made there. */
    public static boolean suits(Rules rules) {
        return rules.feedback() == FeedbackKind.WHOLE
                && rules.pegs() >= 3
                && rules.pegs() <= 5
                && rules.colours() >= 4
                && rules.colours() <= 10;
    }

    @Override
    public <T> T match(
            Function<BreakMode, T> breaking,
            Function<MakeMode, T> making,
            Function<AssistMode, T> assisting,
            Function<PuzzleMode, T> puzzling) {
        return puzzling.apply(this);
    }

    @Override
    public Mode withSecret(Optional<Code> code) {
        return new PuzzleMode(level, lesson, code, id);
    }

    @Override
    public Turn guessingTurn() {
        return secret.isPresent() ? Turn.PLAYER_ANSWERS : Turn.COMPUTER_COMPOSES;
    }

    @Override
    public boolean givesRows() {
        return true;
    }

    @Override
    public boolean isScoredByHand() {
        return false;
    }

    @Override
    public boolean hidesHints() {
        return true;
    }

    @Override
    public Optional<Opponent> opponent() {
        return level.map(Opponent.class::cast);
    }

    @Override
    public List<Opponent> opponents() {
        return List.of(Level.values());
    }

    @Override
    public OptionalLong recordId() {
        return lesson.isPresent() ? OptionalLong.empty() : OptionalLong.of(id);
    }
}
