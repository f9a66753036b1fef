package mastermind.wording;

import java.util.ArrayList;
import java.util.List;
import mastermind.game.Game;
import mastermind.game.Row;
import mastermind.rules.Code;
import mastermind.rules.RowIndex;

/**
 * This record tells of the scores that were given in a game and no longer stand on the board. A wrong score is still
 * reported after its row is corrected or set aside.
 */
public record RecordWords(Game game, Names names) {
    /** Returns a line for each row that has been corrected. */
    public List<String> corrections() {
        List<String> lines = new ArrayList<>();
        for (int at = 0; at < game.rows().size(); at++) {
            Row row = game.rows().get(at);
            if (row.firstSaid().isPresent()) {
                lines.add(Words.text(
                        "record.corrected",
                        at + 1,
                        names.feedback(row.firstSaid().get()),
                        names.feedback(row.clue().feedback())));
            }
        }
        return lines;
    }

    /** Returns the verdict on a revealed secret, each row that it would have scored otherwise, and the corrections. */
    public List<String> against(Code secret) {
        List<String> lines = new ArrayList<>(new ExplanationWords(game.against(secret), names)
                .against(secret, game.maker().isPerson()));
        List<RowIndex> slips = game.slipsAgainst(secret);
        if (!slips.isEmpty() && !game.showsWrongRows(secret)) {
            lines.set(0, Words.text("record.mended", names.code(secret), slips.size()));
        }
        slips.stream()
                .filter(row -> game.row(row).setAside()
                        && !game.against(secret).rules().fits(game.row(row).clue(), secret))
                .forEach(row -> lines.add(Words.text(
                        "record.setAside",
                        row.value() + 1,
                        names.feedback(game.row(row).clue().feedback()),
                        names.feedback(
                                game.against(secret).rules().due(game.row(row).clue(), secret)))));
        lines.addAll(corrections());
        return lines;
    }
}
