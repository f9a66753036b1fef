package mastermind.game;

import java.util.Optional;
import java.util.stream.IntStream;
import mastermind.rules.Code;
import mastermind.rules.Position;

/** This class decides whether the rows of a game show a win. */
final class WinningGuess {
    private WinningGuess() {}

    /**
     * Returns the guess that won, if there is one. If the secret is known, playing it wins, unless that row's feedback
     * says otherwise. If it is not known, a row of all blacks wins if the other rows agree with it. In the last row it
     * wins even if they do not, since the secret may have been changed.
     */
    static Optional<Code> in(Position position, Optional<Code> secret) {
        if (secret.isPresent()) {
            return secret.filter(code -> position.rows().stream()
                    .anyMatch(clue ->
                            clue.guess().equals(code) && position.rules().fits(clue, code)));
        }
        return IntStream.range(0, position.size())
                .filter(row -> position.row(row).claimsWin()
                        && (row == position.size() - 1 ? position.first(0) : position)
                                .allows(position.row(row).guess()))
                .mapToObj(row -> position.row(row).guess())
                .findFirst();
    }
}
