package mastermind.cli;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Optional;
import mastermind.game.Game;
import mastermind.rules.Code;
import mastermind.solver.search.Budget;
import mastermind.strategy.Adviser;
import mastermind.strategy.Rater;
import mastermind.strategy.Rating;
import mastermind.strategy.WinChance;
import mastermind.wording.Names;
import mastermind.wording.RatingWords;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "rate")
final class RateCommand extends PositionCommand {
    private static final MathContext LOSS_DIGITS = new MathContext(7);

    private final Adviser adviser = new Adviser();

    @Option(names = "--guess", paramLabel = "CODE", required = true, descriptionKey = "help.guess")
    String guess = "";

    @Override
    Answer answer(Game game, Budget budget) {
        Code code = BadUsage.unlessCode("--guess", guess, game);
        return Rater.of(game.position(), adviser, budget)
                .map(rater -> rated(rater.rate(code, budget), game))
                .orElse(Answer.CHEATING);
    }

    private static Answer rated(Rating rating, Game game) {
        Optional<String> better = rating.better().map(option -> game.pegSet().of(option.guess()));
        return new Answer(
                new RatingWords(rating, game.position(), Names.ofClues(game)).all(),
                new Json.Rating(
                        Json.CONSISTENT,
                        rating.played().canWin(),
                        new BigDecimal(rating.loss(), LOSS_DIGITS).doubleValue(),
                        rating.exact(),
                        better.orElse(null),
                        rating.played().chance().map(WinChance::rounded).orElse(null),
                        rating.best().chance().map(WinChance::rounded).orElse(null)));
    }
}
