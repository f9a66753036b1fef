package mastermind.solver.reason;

import java.util.Optional;

/** This technique finds a feedback that no code could earn, for a reason that shows in the row itself. */
final class ImpossibleScore {
    private ImpossibleScore() {}

    static Optional<Step> in(Situation now, ScoredRow row) {
        int pegs = now.rules.pegs();
        Argument argument = now.argue(Technique.IMPOSSIBLE_SCORE, row);
        int most = Math.max(row.keys, row.blacks);
        if (most > pegs) {
            return argument.say(Form.MORE_KEYS_THAN_PEGS, Term.row(row), Term.number(most), Term.number(pegs))
                    .contradiction();
        }
        if (row.blacks == ScoredRow.UNSTATED || row.keys <= row.blacks) {
            return Optional.empty();
        }
        if (row.copies(row.colour(0)) == pegs) {
            return argument.say(Form.WHITE_FOR_ONE_COLOUR, Term.row(row)).contradiction();
        }
        return row.blacks == pegs - 1
                ? argument.say(Form.LONE_WHITE, Term.row(row)).contradiction()
                : Optional.empty();
    }
}
