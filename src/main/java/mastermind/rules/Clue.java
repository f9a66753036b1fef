package mastermind.rules;

import java.util.List;
import java.util.Optional;

/** A guess and the feedback that it was given. */
public record Clue(Code guess, Feedback feedback) {
    public Clue(Code guess, Score score) {
        this(guess, Feedback.of(score));
    }

    public boolean claimsWin() {
        return feedback.black() == guess.pegs() && feedback.white() == 0;
    }

    /** Why no code could earn this feedback against this guess, if none could. */
    public Optional<Flaw> flawOn(Rules rules) {
        List<Score> admitted = rules.scores().stream().filter(feedback::admits).toList();
        if (admitted.stream().anyMatch(score -> Earnable.on(rules, guess, score))) {
            return Optional.empty();
        }
        if (admitted.isEmpty()) {
            return Optional.of(Flaw.TOO_MANY_PEGS);
        }
        if (admitted.equals(List.of(new Score(rules.pegs() - 1, 1)))) {
            return Optional.of(Flaw.LONE_WHITE);
        }
        boolean oneColour = guess.count(guess.colourAt(0)) == rules.pegs();
        return Optional.of(
                oneColour && admitted.stream().allMatch(score -> score.white() > 0)
                        ? Flaw.WHITE_FOR_ONE_COLOUR
                        : Flaw.UNREACHABLE);
    }
}
