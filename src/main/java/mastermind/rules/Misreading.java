package mastermind.rules;

import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A misreading is a misunderstanding of some rule other than the scoring. Each constant knows how to correct it. */
public enum Misreading implements RuleFix {
    SWAP_BLACK_AND_WHITE,
    WHITE_IS_TOTAL,
    ALLOW_REPEATS,
    ONE_MORE_COLOUR,
    ALLOW_LEADING_ZERO,
    /** This allows a guess to repeat a colour, and changes nothing about the secret. */
    GUESSES_MAY_REPEAT,
    /**
     * This allows a guess to start with the first colour. The ban on that colour in the secret's first slot is kept, as
     * a known fact.
     */
    GUESSES_MAY_START_WITH_ZERO,
    /** This drops the whites and keeps the blacks, for a code-maker whose whites follow no known rule. */
    BLACKS_ALONE;

    boolean isCause() {
        return this != GUESSES_MAY_REPEAT && this != GUESSES_MAY_START_WITH_ZERO && this != BLACKS_ALONE;
    }

    @Override
    public Rules applyTo(Rules rules) {
        return switch (this) {
            case SWAP_BLACK_AND_WHITE, WHITE_IS_TOTAL -> rules;
            case ALLOW_REPEATS -> rules.withRepeats(Repeats.YES);
            case GUESSES_MAY_REPEAT -> rules.withRepeats(Repeats.GUESSES);
            case ONE_MORE_COLOUR -> rules.withColours(Math.min(rules.colours() + 1, Rules.MAX_COLOURS));
            case ALLOW_LEADING_ZERO, GUESSES_MAY_START_WITH_ZERO -> rules.with(RuleOption.LEADING_ZERO, "yes");
            case BLACKS_ALONE -> rules.withScoring(Scoring.STANDARD).withFeedback(FeedbackKind.BLACK);
        };
    }

    @Override
    public Feedback applyTo(Feedback feedback) {
        if (!canRead(feedback)) {
            return feedback;
        }
        return switch (this) {
            case SWAP_BLACK_AND_WHITE -> Feedback.of(feedback.white(), feedback.black());
            case WHITE_IS_TOTAL -> Feedback.of(feedback.black(), feedback.white() - feedback.black());
            case BLACKS_ALONE ->
                (feedback.kind().statesBlacks() ? FeedbackKind.BLACK : FeedbackKind.UNKNOWN)
                        .of(new Score(feedback.black(), 0));
            case ALLOW_REPEATS, ONE_MORE_COLOUR, ALLOW_LEADING_ZERO, GUESSES_MAY_REPEAT, GUESSES_MAY_START_WITH_ZERO ->
                feedback;
        };
    }

    @Override
    public boolean canRead(Feedback feedback) {
        return switch (this) {
            case SWAP_BLACK_AND_WHITE -> feedback.isWhole();
            case WHITE_IS_TOTAL -> feedback.isWhole() && feedback.white() >= feedback.black();
            case BLACKS_ALONE -> !feedback.isMarks();
            case ALLOW_REPEATS, ONE_MORE_COLOUR, ALLOW_LEADING_ZERO, GUESSES_MAY_REPEAT, GUESSES_MAY_START_WITH_ZERO ->
                true;
        };
    }

    @Override
    public KnownFacts applyTo(KnownFacts known) {
        return this == GUESSES_MAY_START_WITH_ZERO
                ? known.stating(Stream.concat(known.stated().stream(), Stream.of(Fact.lacks(0, 0)))
                        .collect(Collectors.toSet()))
                : known;
    }
}
