package mastermind.rules;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A rule fix is a change of the rules under which rows that look like cheating may be honest. It either corrects a
 * misreading or switches to another scoring.
 */
public sealed interface RuleFix permits Misreading, Scoring {
    /**
     * Returns the fixes that are tried as explanations of a contradiction. It leaves out the unknown scoring, by which
     * nobody scores, and the fixes that only admit a guess or drop the whites, which explain nothing.
     */
    static List<RuleFix> causes() {
        return Stream.<RuleFix>concat(
                        Stream.of(Misreading.values()).filter(Misreading::isCause),
                        Stream.of(Scoring.values()).filter(scoring -> scoring != Scoring.UNKNOWN))
                .toList();
    }

    Rules applyTo(Rules rules);

    /**
     * Returns the feedback as the code-maker meant it. A feedback that cannot be read in this way is returned
     * unchanged.
     */
    default Feedback applyTo(Feedback feedback) {
        return feedback;
    }

    default KnownFacts applyTo(KnownFacts known) {
        return known;
    }

    default boolean canRead(Feedback feedback) {
        return true;
    }

    /**
     * Returns the position as the code-maker meant it, with no lies allowed. Returns nothing if some row cannot be read
     * in this way, if the board is too large for the new scoring, or if the fix changes nothing.
     */
    default Optional<Position> applyTo(Position position) {
        Rules rules = applyTo(position.rules());
        if (rules.isTooLargeForItsScoring()
                || !position.rows().stream()
                        .map(Clue::feedback)
                        .allMatch(feedback -> feedback.kind() == FeedbackKind.UNKNOWN || canRead(feedback))) {
            return Optional.empty();
        }
        List<Clue> rows = position.rows().stream()
                .map(clue -> new Clue(clue.guess(), applyTo(clue.feedback())))
                .toList();
        return Optional.of(new Position(rules, applyTo(position.known()), rows, 0))
                .filter(fixed -> !fixed.equals(position.withLies(0)));
    }
}
