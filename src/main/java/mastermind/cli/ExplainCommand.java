package mastermind.cli;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Optional;
import mastermind.game.Game;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.explain.Explainer;
import mastermind.solver.explain.Explanation;
import mastermind.solver.lies.Chances;
import mastermind.solver.lies.SlipRanking;
import mastermind.solver.reason.Reasoner;
import mastermind.solver.search.Budget;
import mastermind.wording.ExplanationWords;
import mastermind.wording.Names;
import mastermind.wording.RecordWords;
import mastermind.wording.SlipWords;
import mastermind.wording.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "explain")
final class ExplainCommand extends PositionCommand {
    private static final MathContext CHANCE_DIGITS = new MathContext(7);

    @Option(names = "--secret", paramLabel = "CODE", descriptionKey = "help.secret")
    @Nullable
    String secret;

    @Override
    Answer answer(Game game, Budget budget) {
        Optional<Code> revealed = Optional.ofNullable(secret).map(text -> BadUsage.unlessCode("--secret", text, game));
        Position position = game.position();
        Names names = Names.ofClues(game);
        List<Json.WrongRow> wrong =
                revealed.map(code -> wrongRows(position, code)).orElse(null);
        Answer answer = Candidates.of(position, budget)
                .smallest()
                .map(game.pegSet()::of)
                .map(code -> new Answer(code, new Json.Consistent(Json.CONSISTENT, code, wrong)))
                .orElseGet(() -> explained(position, names, wrong, budget));
        RecordWords record = new RecordWords(game, names);
        return answer.followedBy(revealed.map(record::against).orElse(List.of()));
    }

    private Answer explained(Position position, Names names, @Nullable List<Json.WrongRow> wrong, Budget budget) {
        Explanation explanation = Explainer.explain(position, budget, stage -> {});
        Optional<SlipRanking> ranking = Candidates.withFewestLies(position, budget)
                .map(nearest -> SlipRanking.of(Chances.of(nearest.toPlayOn()), budget));
        Json.Cheating json = new Json.Cheating(
                Json.CHEATING,
                explanation.firstImpossibleRow() + 1,
                numbers(explanation.conflict()),
                explanation.suspects().stream().map(ExplainCommand::suspect).toList(),
                wrong,
                ranking.map(SlipRanking::fewest).orElse(null),
                ranking.map(ExplainCommand::likeliest).orElse(null));
        return new Answer(Words.text("cli.cheating"), json)
                .followedBy(new ExplanationWords(position, names).all(explanation))
                .followedBy(ranking.map(found -> new SlipWords(found, names).all())
                        .orElse(List.of(SlipWords.fewest(Position.MAX_LIES + 1))))
                .followedBy(
                        options.json || !explanation.isCheckable()
                                ? List.of()
                                : new ExplanationWords(position, names)
                                        .proof(Reasoner.proof(position, explanation.conflict(), budget)));
    }

    /** The causes with the fewest rows, each with its chance if no more rows are wrong. */
    private static List<Json.Cause> likeliest(SlipRanking ranking) {
        List<SlipRanking.Cause> causes = ranking.causes().stream()
                .filter(cause -> cause.rows().size() == ranking.fewest())
                .toList();
        double all = causes.stream().mapToDouble(SlipRanking.Cause::chance).sum();
        return causes.stream()
                .limit(SlipWords.MOST_CAUSES)
                .map(cause -> new Json.Cause(
                        numbers(cause.rows()),
                        new BigDecimal(cause.chance() / all, CHANCE_DIGITS).doubleValue(),
                        cause.repairs().stream()
                                .map(repair -> Json.WrongRow.of(repair.row(), repair.truth()))
                                .toList()))
                .toList();
    }

    private static List<Integer> numbers(List<Integer> clues) {
        return clues.stream().map(clue -> clue + 1).toList();
    }

    private static Json.Suspect suspect(Explanation.Suspect suspect) {
        return new Json.Suspect(
                suspect.row() + 1, suspect.repairs().stream().map(Json.Keys::of).toList());
    }

    private static List<Json.WrongRow> wrongRows(Position position, Code secret) {
        return position.wrongRows(secret).entrySet().stream()
                .map(wrong -> Json.WrongRow.of(wrong.getKey(), wrong.getValue()))
                .toList();
    }
}
