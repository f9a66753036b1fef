package mastermind.game;

import java.util.Optional;
import mastermind.rules.Code;
import mastermind.rules.Rules;
import mastermind.rules.Score;

/**
 * This code-maker is a person: the player, or someone at a real board. If the secret has been entered, the computer
 * checks their feedback, or gives it for them if {@code delegates} is set.
 */
public record PersonMaker(Optional<Code> secret, boolean delegates) implements CodeMaker {
    public static final PersonMaker UNKNOWN_SECRET = new PersonMaker(Optional.empty(), false);

    public PersonMaker {
        delegates = delegates && secret.isPresent();
    }

    @Override
    public CodeMaker withSecret(Optional<Code> code) {
        return new PersonMaker(code, delegates);
    }

    @Override
    public Turn turn(boolean guessWaits) {
        return guessWaits ? Turn.PLAYER_SCORES : Turn.PLAYER_COPIES;
    }

    @Override
    public Optional<Score> answer(Rules rules, int rows, Code guess) {
        return secret.filter(code -> delegates).map(code -> rules.score(code, guess));
    }

    @Override
    public Optional<Opponent> opponent() {
        return Optional.empty();
    }
}
