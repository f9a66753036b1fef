package mastermind.game;

import java.util.Optional;
import java.util.function.Function;
import mastermind.rules.Code;

/** The player copies in a game from elsewhere. The secret is known once it has been revealed. */
public record AssistMode(Optional<Code> secret) implements Mode {
    public AssistMode() {
        this(Optional.empty());
    }

    @Override
    public <T> T match(
            Function<BreakMode, T> breaking,
            Function<MakeMode, T> making,
            Function<AssistMode, T> assisting,
            Function<PuzzleMode, T> puzzling) {
        return assisting.apply(this);
    }

    @Override
    public Mode withSecret(Optional<Code> code) {
        return new AssistMode(code);
    }
}
