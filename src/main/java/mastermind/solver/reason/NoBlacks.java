package mastermind.solver.reason;

import java.util.Optional;

/** A row with no black has no peg in its right slot. */
final class NoBlacks {
    private NoBlacks() {}

    static Optional<Step> in(Situation now, ScoredRow row) {
        if (row.blacks != 0 || row.possibleBlacks == 0 || row.sureBlacks != 0) {
            return Optional.empty();
        }
        return now.argue(Technique.NO_BLACKS, row)
                .say(Form.NO_BLACKS, Term.row(row))
                .gives(row.notInPlace(row.all));
    }
}
