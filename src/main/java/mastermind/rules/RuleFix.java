package mastermind.rules;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A change of the rules under which rows that look like cheating may be honest: a misreading put right, or another scoring. */
public sealed interface RuleFix permits Misreading, Scoring {
    /** Those that are tried on a contradiction. Nobody scores by an unknown rule, and the blacks alone explain nothing. */
    static List<RuleFix> causes() {
        return Stream.<RuleFix>concat(
                        Stream.of(Misreading.values()).filter(Misreading::isCause),
                        Stream.of(Scoring.values()).filter(scoring -> scoring != Scoring.UNKNOWN))
                .toList();
    }

    Rules applyTo(Rules rules);

    /** A feedback that cannot be read this way stays as it is. */
    default Feedback applyTo(Feedback feedback) {
        return feedback;
    }

    default KnownFacts applyTo(KnownFacts known) {
        return known;
    }

    default boolean canRead(Feedback feedback) {
        return true;
    }

    /** The clues as the code-maker meant them, or empty where this cannot have happened, or cannot be played. */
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
