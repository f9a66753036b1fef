package mastermind.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mastermind.game.Game;
import mastermind.rules.Clues;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.solver.Solver;
import mastermind.solver.explain.Explainer;
import mastermind.solver.explain.Explanation;
import mastermind.solver.search.Budget;
import mastermind.wording.ExplanationWords;
import mastermind.wording.Names;
import mastermind.wording.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "explain")
final class ExplainCommand extends PositionCommand {
    @Option(names = "--secret", paramLabel = "CODE", descriptionKey = "help.secret")
    @Nullable
    String secret;

    @Override
    Answer answer(Game game, Budget budget) {
        Optional<Code> revealed = Optional.ofNullable(secret).map(text -> BadUsage.unlessCode("--secret", text, game));
        Clues clues = game.clues();
        ExplanationWords words = new ExplanationWords(clues, Names.ofClues(game));
        List<Json.WrongRow> wrong = revealed.map(code -> wrongRows(clues, code)).orElse(null);
        Answer answer = Solver.smallestCode(clues, budget)
                .map(game.pegSet()::of)
                .map(code -> new Answer(code, new Json.Consistent(Json.CONSISTENT, code, wrong)))
                .orElseGet(() -> explained(Explainer.explain(clues, budget, stage -> {}), words, wrong));
        return answer.followedBy(revealed.map(words::against).orElse(List.of()));
    }

    private static Answer explained(
            Explanation explanation, ExplanationWords words, @Nullable List<Json.WrongRow> wrong) {
        List<Integer> conflict =
                explanation.conflict().stream().map(row -> row + 1).toList();
        List<Json.Suspect> suspects =
                explanation.suspects().stream().map(ExplainCommand::suspect).toList();
        Json.Cheating json =
                new Json.Cheating(Json.CHEATING, explanation.firstImpossibleRow() + 1, conflict, suspects, wrong);
        return new Answer(Words.text("cli.cheating"), json).followedBy(words.all(explanation));
    }

    private static Json.Suspect suspect(Explanation.Suspect suspect) {
        return new Json.Suspect(
                suspect.row() + 1,
                suspect.repairs().stream().map(Feedback::keyPegs).toList());
    }

    private static List<Json.WrongRow> wrongRows(Clues clues, Code secret) {
        List<Json.WrongRow> rows = new ArrayList<>();
        clues.wrongRows(secret)
                .forEach((row, truth) -> rows.add(new Json.WrongRow(
                        row + 1, truth.keyPegs().black(), truth.keyPegs().white())));
        return rows;
    }
}
