package mastermind.cli;

import java.util.List;
import java.util.Optional;
import mastermind.game.Game;
import mastermind.rules.Clues;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.solver.explain.Explainer;
import mastermind.solver.explain.Explanation;
import mastermind.solver.search.Budget;
import mastermind.wording.ExplanationWords;
import mastermind.wording.Names;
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
        Answer verdict = smallest(game, budget);
        Answer answer = verdict.equals(Answer.CHEATING)
                ? explained(Explainer.explain(clues, budget, stage -> {}), words)
                : verdict;
        return revealed.map(code -> answer.followedBy(words.against(code)).with("wrongRows", wrongRows(clues, code)))
                .orElse(answer);
    }

    private static Answer explained(Explanation explanation, ExplanationWords words) {
        return Answer.CHEATING
                .followedBy(words.all(explanation))
                .with("firstImpossibleRow", explanation.firstImpossibleRow() + 1)
                .with(
                        "conflict",
                        explanation.conflict().stream().map(row -> row + 1).toList())
                .with(
                        "suspects",
                        explanation.suspects().stream()
                                .map(ExplainCommand::suspect)
                                .toList());
    }

    private static JsonObject suspect(Explanation.Suspect suspect) {
        List<JsonObject> repairs = suspect.repairs().stream()
                .map(repair -> scored(JsonObject.EMPTY, repair))
                .toList();
        return row(suspect.row()).with("repairs", repairs);
    }

    private static List<JsonObject> wrongRows(Clues clues, Code secret) {
        return clues.wrongRows(secret).entrySet().stream()
                .map(wrong -> scored(row(wrong.getKey()), wrong.getValue()))
                .toList();
    }

    private static JsonObject row(int row) {
        return JsonObject.EMPTY.with("row", row + 1);
    }

    private static JsonObject scored(JsonObject start, Feedback feedback) {
        return start.with("black", feedback.black()).with("white", feedback.white());
    }
}
