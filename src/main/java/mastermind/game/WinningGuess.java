package mastermind.game;

import java.util.Optional;
import java.util.stream.IntStream;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Scoring;

/** Tells whether the rows show a win. */
final class WinningGuess {
    private WinningGuess() {}

    /**
     * A known secret is won by playing it, unless that row says otherwise. Without one, all blacks is a win if the other rows
     * agree, or if it is the last row and a few slips, or another scoring, would explain them.
     */
    static Optional<Code> in(Position position, Optional<Code> secret) {
        if (secret.isPresent()) {
            return secret.filter(code -> position.rows().stream()
                    .anyMatch(clue ->
                            clue.guess().equals(code) && position.rules().fits(clue, code)));
        }
        return IntStream.range(0, position.size())
                .filter(row -> position.row(row).claimsWin()
                        && isBelieved(position, position.row(row).guess(), row == position.size() - 1))
                .mapToObj(row -> position.row(row).guess())
                .findFirst();
    }

    private static boolean isBelieved(Position position, Code winner, boolean last) {
        return position.withLies(last ? Position.MAX_LIES : 0).allows(winner)
                || (last
                        && position.under(position.rules().withScoring(Scoring.UNKNOWN))
                                .allows(winner));
    }
}
