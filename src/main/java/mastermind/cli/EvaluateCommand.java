package mastermind.cli;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicBoolean;
import mastermind.game.Game;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.search.Budget;
import mastermind.strategy.Adviser;
import mastermind.strategy.Evaluation;
import mastermind.strategy.Evaluator;
import mastermind.strategy.Strategy;
import mastermind.wording.Names;
import mastermind.wording.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(name = "evaluate")
final class EvaluateCommand implements Callable<Integer> {
    private static final int BAR_WIDTH = 40;
    private static final int PERCENT = 100;

    @ParentCommand
    Cli cli;

    @Mixin
    CommonOptions options;

    @Option(
            names = "--strategy",
            paramLabel = "NAME",
            descriptionKey = "help.strategy",
            converter = Choices.Strategies.class,
            completionCandidates = Choices.Strategies.class)
    Strategy strategy = Strategy.BEST;

    @Option(names = "--games", paramLabel = "N", descriptionKey = "help.games")
    @Nullable
    Integer games;

    @Option(names = "--seed", paramLabel = "S", descriptionKey = "help.seed")
    long seed = 1;

    @Option(names = "--opener", paramLabel = "CODE", descriptionKey = "help.opener")
    @Nullable
    String opener;

    @Override
    public Integer call() {
        Game game = options.emptyGame("evaluate", Optional.ofNullable(opener));
        Rules rules = game.rules();
        BadUsage.unlessSuits(strategy, rules);
        if (games == null && game.position().secretCount() > Strategy.MOST_CODES_LISTED) {
            throw new BadUsage(Words.text("cli.needsGames", Names.board(rules), Strategy.MOST_CODES_LISTED));
        }
        if (games != null && games < 1) {
            throw new BadUsage(Words.text("cli.badGames"));
        }
        Optional<Code> first = Optional.ofNullable(opener).map(text -> BadUsage.unlessCode("--opener", text, game));
        Position start = game.position();
        long total = games == null
                ? Candidates.of(start, Budget.unlimited()).count().value().longValue()
                        * rules.scorings().size()
                : games;
        ProgressLine progress = new ProgressLine(cli.terminal);
        AtomicBoolean begun = new AtomicBoolean();
        Answer answer = options.inTime(budget -> {
            progress.show(Words.text("cli.progress", 0, total));
            Adviser adviser = new Adviser(share -> {
                if (!begun.get()) {
                    progress.showProof(share);
                }
            });
            Evaluator evaluator = new Evaluator(adviser, strategy, first, budget, done -> {
                begun.set(true);
                if (done * PERCENT / total > (done - 1) * PERCENT / total) {
                    progress.show(Words.text("cli.progress", done, total));
                }
            });
            return report(
                    rules.tries(),
                    games == null ? evaluator.overEverySecret(start) : evaluator.overRandomSecrets(start, games, seed));
        });
        progress.end();
        options.print(answer, cli.terminal);
        return answer.equals(Answer.UNDECIDED) ? ExitStatus.UNDECIDED : ExitStatus.ANSWERED;
    }

    private Answer report(OptionalInt tries, Evaluation evaluation) {
        List<Long> histogram = evaluation.histogram();
        List<String> lines = new ArrayList<>(List.of(Words.text("cli.total", evaluation.games(), evaluation.total())));
        lines.add(
                games == null
                        ? Words.text("cli.mean", evaluation.mean())
                        : Words.text("cli.sampledMean", evaluation.mean(), evaluation.standardError()));
        lines.add(Words.text("cli.worst", evaluation.worst()));
        tries.ifPresent(limit -> lines.add(Words.text("cli.won", evaluation.wonWithin(limit), limit)));
        long tallest = Collections.max(histogram);
        for (int at = 0; at < histogram.size(); at++) {
            long count = histogram.get(at);
            if (count > 0) {
                lines.add(String.format(Locale.ROOT, "%4d %7d %s", at + 1, count, "#".repeat((int)
                                Math.ceil(BAR_WIDTH * (double) count / tallest))));
            }
        }
        return new Answer(
                lines,
                new Json.Evaluation(
                        evaluation.games(),
                        evaluation.total(),
                        evaluation.worst(),
                        histogram,
                        tries.isPresent() ? evaluation.wonWithin(tries.getAsInt()) : null));
    }
}
