package mastermind.game;

import java.util.Optional;
import java.util.OptionalDouble;
import mastermind.rules.Position;
import mastermind.rules.Rules;

/** One finished or abandoned game in Play, as the statistics keep it. {@code lost} is the guesses lost against the best play, if that was worked out. */
public record Result(long id, Rules rules, Maker maker, boolean won, int guesses, boolean aided, OptionalDouble lost) {
    public Result {
        if (guesses < 0 || guesses > Position.MAX_ROWS) {
            throw new IllegalArgumentException("no such number of guesses: " + guesses);
        }
        if (lost.stream().anyMatch(loss -> !Double.isFinite(loss) || loss < 0)) {
            throw new IllegalArgumentException("no such loss: " + lost);
        }
    }

    public Result(long id, Rules rules, Maker maker, boolean won, int guesses, boolean aided) {
        this(id, rules, maker, won, guesses, aided, OptionalDouble.empty());
    }

    public Result withLost(OptionalDouble loss) {
        return new Result(id, rules, maker, won, guesses, aided, loss);
    }

    /** A game counts as it first ended. A later record of that very ending may add its loss. */
    public Result completedBy(Result later) {
        return lost.isEmpty() && equals(later.withLost(lost)) ? later : this;
    }

    /** The result if the game were to stop here. Empty if it would not count. */
    public static Optional<Result> of(Game game, boolean aided) {
        boolean begun = !game.rows().isEmpty() || game.unscored().isPresent() || game.isOver();
        boolean won = game.ending().filter(Ending::isWin).isPresent();
        Optional<Result> result = game.mode()
                .match(
                        breaking -> Optional.of(new Result(
                                breaking.id(),
                                game.rules(),
                                breaking.maker(),
                                won,
                                game.rows().size(),
                                aided)),
                        making -> Optional.empty(),
                        assisting -> Optional.empty(),
                        puzzling -> Optional.empty());
        return result.filter(counted -> begun);
    }
}
