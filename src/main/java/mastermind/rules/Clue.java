package mastermind.rules;

import java.util.List;
import java.util.Optional;

/** A guess and the feedback that it was given. */
public record Clue(Code guess, Feedback feedback) {
    public Clue(Code guess, Score score) {
        this(guess, Feedback.of(score));
    }

    public boolean fits(Code secret) {
        return feedback.admits(secret.score(guess));
    }

    public boolean claimsWin() {
        return feedback.tallies().contains(new Tally(Tally.Kind.BLACK, guess.pegs())) && fits(guess);
    }

    /** The clue as this secret would have answered it. */
    public Clue correctedFor(Code secret) {
        return new Clue(guess, feedback.correctedTo(secret.score(guess)));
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
