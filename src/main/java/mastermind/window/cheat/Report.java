package mastermind.window.cheat;

import java.util.ArrayList;
import java.util.List;
import mastermind.game.Game;
import mastermind.session.analysis.Findings;
import mastermind.solver.Knowledge;
import mastermind.wording.CauseWords;
import mastermind.wording.ExplanationWords;
import mastermind.wording.FactWords;
import mastermind.wording.LuckWords;
import mastermind.wording.Names;
import mastermind.wording.RecordWords;
import mastermind.wording.StepWords;

/**
 * This class writes a few plain lines for a chat, whose reader does not have the board: the rows, the finding, and the
 * short proof.
 */
public final class Report {
    private Report() {}

    public static String of(Game game, Findings findings) {
        Names names = Names.of(game);
        ExplanationWords words = new ExplanationWords(game.position(), names);
        List<String> lines = new ArrayList<>(List.of(names.words().board(game.rules())));
        lines.addAll(words.rows());
        lines.add("");
        findings.diagnosis()
                .ifPresent(
                        found -> lines.addAll(new CauseWords(found.ranking(), names).report(found, game.asScored())));
        findings.luck().ifPresent(luck -> lines.add(LuckWords.of(luck)));
        RecordWords record = new RecordWords(game, names);
        lines.addAll(game.knownSecret().map(record::against).orElseGet(record::corrections));
        findings.explanation().ifPresent(found -> lines.add(words.cannotAllBeRight(found.conflict())));
        if (game.knownSecret().isEmpty()) {
            findings.proof().map(words::proof).ifPresent(lines::addAll);
            findings.knowledge()
                    .filter(any -> findings.lies().isEmpty())
                    .flatMap(Knowledge::soleCode)
                    .ifPresent(code -> {
                        findings.reasoning().ifPresent(way -> lines.addAll(new StepWords(names).numbered(way.steps())));
                        lines.add(new FactWords(names).code(code));
                    });
        }
        return String.join("\n", lines) + "\n";
    }
}
