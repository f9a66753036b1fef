package mastermind.window.cheat;

import java.util.ArrayList;
import java.util.List;
import mastermind.game.Game;
import mastermind.session.analysis.Findings;
import mastermind.wording.ExplanationWords;
import mastermind.wording.Names;
import mastermind.wording.RecordWords;
import mastermind.wording.SlipWords;

/**
 * This class writes all that is known of a game's wrong rows as plain text, for a reader who does not have the board.
 */
public final class Report {
    private Report() {}

    public static String of(Game game, Findings findings) {
        Names names = Names.of(game);
        ExplanationWords words = new ExplanationWords(game.position(), names);
        RecordWords record = new RecordWords(game, names);
        boolean secretIsKnown = game.knownSecret().isPresent();
        List<String> lines = new ArrayList<>(List.of(names.words().board(game.rules())));
        lines.addAll(words.rows());
        lines.add("");
        findings.explanation().ifPresent(found -> {
            lines.addAll(secretIsKnown ? List.of(words.cannotAllBeRight(found.conflict())) : words.outline(found));
            lines.addAll(secretIsKnown ? List.of() : words.remedies(found));
        });
        findings.proof().map(words::proof).ifPresent(lines::addAll);
        findings.ranking()
                .filter(any -> !secretIsKnown)
                .ifPresent(ranking -> lines.addAll(new SlipWords(ranking, names).all()));
        lines.addAll(game.knownSecret().map(record::against).orElseGet(record::corrections));
        return String.join("\n", lines) + "\n";
    }
}
