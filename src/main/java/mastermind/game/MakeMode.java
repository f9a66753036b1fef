package mastermind.game;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import mastermind.rules.Code;
import mastermind.rules.Rules;
import mastermind.rules.Score;

/** The computer guesses. With a secret entered, it scores if {@code scoresItself}, and otherwise checks the player's feedback. */
public record MakeMode(Strength strength, Optional<Code> secret, boolean scoresItself) implements Mode {
    public MakeMode {
        scoresItself = scoresItself && secret.isPresent();
    }

    public MakeMode(Strength strength) {
        this(strength, Optional.empty(), false);
    }

    @Override
    public <T> T match(
            Function<BreakMode, T> breaking,
            Function<MakeMode, T> making,
            Function<AssistMode, T> assisting,
            Function<PuzzleMode, T> puzzling) {
        return making.apply(this);
    }

    @Override
    public Mode withSecret(Optional<Code> code) {
        return new MakeMode(strength, code, scoresItself);
    }

    @Override
    public Turn guessingTurn() {
        return Turn.COMPUTER_GUESSES;
    }

    @Override
    public Optional<Score> answer(Rules rules, int rows, Code guess) {
        return secret.filter(code -> scoresItself).map(code -> rules.scoring().score(code, guess));
    }

    @Override
    public boolean playerGuesses() {
        return false;
    }

    @Override
    public boolean canScoreItself() {
        return secret.isPresent();
    }

    @Override
    public Mode withScoresItself(boolean chosen) {
        return new MakeMode(strength, secret, chosen);
    }

    @Override
    public Optional<Opponent> opponent() {
        return Optional.of(strength);
    }

    @Override
    public List<Opponent> opponents() {
        return List.of(Strength.values());
    }
}
