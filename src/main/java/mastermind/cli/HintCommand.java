package mastermind.cli;

import java.util.Optional;
import mastermind.analysis.AnalysisCache;
import mastermind.analysis.PlayOn;
import mastermind.game.Game;
import mastermind.notation.text.Spelling;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.search.Budget;
import mastermind.strategy.Adviser;
import mastermind.strategy.Strategy;
import mastermind.strategy.Suggestion;
import mastermind.strategy.WinChance;
import mastermind.wording.ChanceWords;
import mastermind.wording.HintWords;
import mastermind.wording.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "hint")
final class HintCommand extends LiesCommand {
    private final Adviser adviser = new Adviser(share -> progress().showProof(share));

    @Option(
            names = "--strategy",
            paramLabel = "NAME",
            descriptionKey = "help.strategy",
            converter = Choices.Strategies.class,
            completionCandidates = Choices.Strategies.class)
    Strategy strategy = Strategy.BEST;

    @Option(names = "--play-on", descriptionKey = "help.playOn")
    boolean playOn;

    private @Nullable ProgressLine progress;

    @Override
    void checkOptions() {
        super.checkOptions();
        if (lies > 0 && strategy == Strategy.OPTIMAL) {
            throw new BadUsage(Words.text("cli.optimalWithLies"));
        }
    }

    private synchronized ProgressLine progress() {
        progress = progress == null ? new ProgressLine(cli.terminal) : progress;
        return progress;
    }

    @Override
    Answer answer(Game game, Budget budget) {
        ProgressLine line = progress();
        try {
            return suggested(game, budget);
        } finally {
            line.end();
        }
    }

    private Answer suggested(Game game, Budget budget) {
        BadUsage.unlessSuits(strategy, game.rules());
        Position position = game.position().withLies(lies);
        if (playOn && Candidates.of(game.position(), budget).any().isEmpty()) {
            PlayOn despite = new PlayOn(game.position(), lies, true, budget);
            Suggestion found = despite.suggestion(new AnalysisCache()).orElseThrow();
            return hint(Json.CHEATING, game, found.guess(), found.strategy(), found.chance())
                    .noting(Words.text("cli.playingOn"));
        }
        if (strategy == Strategy.SMALLEST && position.triesLeft().isEmpty()) {
            return adviser.guess(position, strategy, budget)
                    .map(guess -> hint(Json.CONSISTENT, game, guess, strategy, Optional.empty()))
                    .orElse(Answer.CHEATING);
        }
        return adviser.suggest(position, strategy, budget)
                .map(found -> hint(Json.CONSISTENT, game, found.guess(), found.strategy(), found.chance())
                        .noting(
                                Words.sentences(
                                        HintWords.why(found),
                                        found.chance()
                                                .map(chance -> ChanceWords.sentence(chance, found.lies()))
                                                .orElse(""),
                                        found.lies() > lies ? Words.text("cli.wasItAWin", lies) : ""),
                                method(found)))
                .orElse(Answer.CHEATING);
    }

    private static Answer hint(String verdict, Game game, Code guess, Strategy used, Optional<WinChance> chance) {
        String code = game.pegSet().of(guess);
        return new Answer(
                code,
                new Json.Hint(
                        verdict,
                        code,
                        Spelling.of(used),
                        chance.map(WinChance::rounded).orElse(null),
                        chance.map(WinChance::exact).orElse(null)));
    }

    private String method(Suggestion found) {
        boolean fellBack =
                strategy == Strategy.DEEP && found.strategy() != Strategy.DEEP && found.strategy() != Strategy.OPTIMAL;
        return Words.sentences(
                fellBack ? Words.text("cli.deepFellBack") : "",
                HintWords.method(found),
                found.expectedGuesses().stream()
                        .mapToObj(guesses -> Words.text("hint.expected", guesses))
                        .findAny()
                        .orElse(""));
    }
}
