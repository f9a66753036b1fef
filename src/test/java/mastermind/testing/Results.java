package mastermind.testing;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import mastermind.game.Maker;
import mastermind.game.Opponent;
import mastermind.game.Result;
import mastermind.rules.Rules;

/** Records of games that have ended. */
public final class Results {
    private Results() {}

    public static Result ofGame(long id, Rules rules, Maker maker, boolean won, int guesses, boolean aided) {
        return new Result(
                id,
                rules,
                Optional.of(maker),
                outcome(won),
                guesses,
                aided,
                OptionalDouble.empty(),
                List.of(),
                Optional.empty(),
                false,
                "");
    }

    public static Result ofPuzzle(long id, Rules rules, Optional<Opponent> level, boolean solved, boolean aided) {
        return new Result(
                id,
                rules,
                level,
                outcome(solved),
                0,
                aided,
                OptionalDouble.empty(),
                List.of(),
                Optional.empty(),
                false,
                "");
    }

    private static Result.Outcome outcome(boolean won) {
        return won ? Result.Outcome.WON : Result.Outcome.LOST;
    }
}
