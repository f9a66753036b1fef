package mastermind.solver.reason;

import java.util.Optional;

/** A row with no key peg has no colour of the code. */
final class NoKeys {
    private NoKeys() {}

    static Optional<Step> in(Situation now, ScoredRow row) {
        if (row.keys != 0 || row.possibleKeys == 0 || row.sureKeys != 0) {
            return Optional.empty();
        }
        return now.argue(Technique.NO_KEYS, row)
                .say(Form.NO_KEYS, Term.row(row))
                .gives(row.notEarning(row.all));
    }
}
