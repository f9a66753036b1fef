package mastermind.rules;

import java.util.List;
import java.util.Optional;

/** A misunderstanding of the rules that makes honest rows look like cheating, and its correction. */
public enum RuleFix {
    SWAP_BLACK_AND_WHITE,
    WHITE_IS_TOTAL,
    ALLOW_REPEATS,
    ONE_MORE_COLOUR;

    /** The clues as the code-maker meant them, or empty where this misunderstanding cannot have happened. */
    public Optional<Position> applyTo(Position position) {
        if (!position.rows().stream()
                .map(Clue::feedback)
                .allMatch(feedback -> feedback.kind() == FeedbackKind.UNKNOWN || canRead(feedback))) {
            return Optional.empty();
        }
        List<Clue> rows = position.rows().stream()
                .map(clue -> new Clue(clue.guess(), applyTo(clue.feedback())))
                .toList();
        return Optional.of(new Position(applyTo(position.rules()), rows)).filter(fixed -> !fixed.equals(position));
    }

    public Rules applyTo(Rules rules) {
        return switch (this) {
            case SWAP_BLACK_AND_WHITE, WHITE_IS_TOTAL -> rules;
            case ALLOW_REPEATS -> rules.withRepeats(true);
            case ONE_MORE_COLOUR -> rules.withColours(Math.min(rules.colours() + 1, Rules.MAX_COLOURS));
        };
    }

    /** A feedback that cannot be read this way stays as it is. */
    public Feedback applyTo(Feedback feedback) {
        if (!canRead(feedback)) {
            return feedback;
        }
        return switch (this) {
            case SWAP_BLACK_AND_WHITE -> Feedback.of(feedback.white(), feedback.black());
            case WHITE_IS_TOTAL -> Feedback.of(feedback.black(), feedback.white() - feedback.black());
            case ALLOW_REPEATS, ONE_MORE_COLOUR -> feedback;
        };
    }

    private boolean canRead(Feedback feedback) {
        return switch (this) {
            case SWAP_BLACK_AND_WHITE -> feedback.isWhole();
            case WHITE_IS_TOTAL -> feedback.isWhole() && feedback.white() >= feedback.black();
            case ALLOW_REPEATS, ONE_MORE_COLOUR -> true;
        };
    }
}
