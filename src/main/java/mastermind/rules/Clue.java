package mastermind.rules;

import java.util.Optional;

/** A guess and the feedback that it was given. */
public record Clue(Code guess, Feedback feedback) {
    public boolean fits(Code secret) {
        return secret.score(guess).equals(feedback);
    }

    public boolean claimsWin() {
        return feedback.black() == guess.pegs() && feedback.white() == 0;
    }

    /** Why no code could earn this feedback against this guess, if none could. */
    public Optional<Flaw> flawOn(Board board) {
        if (feedback.total() > board.pegs()) {
            return Optional.of(Flaw.TOO_MANY_PEGS);
        }
        if (feedback.black() == board.pegs() - 1 && feedback.white() == 1) {
            return Optional.of(Flaw.LONE_WHITE);
        }
        if (feedback.white() > 0 && guess.count(guess.colourAt(0)) == board.pegs()) {
            return Optional.of(Flaw.WHITE_FOR_ONE_COLOUR);
        }
        return Earnable.on(board, this) ? Optional.empty() : Optional.of(Flaw.UNREACHABLE);
    }
}
