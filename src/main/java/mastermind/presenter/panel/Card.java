package mastermind.presenter.panel;

import java.util.List;
import mastermind.presenter.state.Choice;
import mastermind.presenter.state.Spotlight;
import mastermind.rules.RowIndex;
import mastermind.rules.Rules;
import mastermind.wording.Vocabulary;

/** What the panel shows under the headline. One is in view at a time, and says which rows and pegs it lights. */
public sealed interface Card
        permits ExplanationState,
                HintState,
                RatingPresenter.Rated,
                Card.LieQuestion,
                ReviewPresenter.Review,
                RepairState,
                SolverPresenter.Guesses,
                Card.Learning,
                Card.Guide,
                Card.None {
    /** There is nothing to say. */
    record None() implements Card {}
    /** The rows that may have been the lie. Those that the player flagged are selected. */
    record LieQuestion(List<Choice<RowIndex>> rows) implements Card {}

    /** What a lesson teaches, or else the offer to learn. */
    record Learning(String title, String text, boolean isOffer) implements Card {}

    /** What the key pegs mean, in the first games under these rules. */
    record Guide(Vocabulary words, Rules rules, boolean withNotes) implements Card {}

    default Spotlight spotlight() {
        return Spotlight.NONE;
    }

    /** Whether it takes the room of the tabs. */
    default boolean isTall() {
        return this instanceof ExplanationState;
    }

    /** Whether the player opened it, so that a screen reader should be told of it at once. */
    default boolean isAskedFor() {
        return this instanceof ExplanationState || this instanceof HintState || this instanceof RatingPresenter.Rated;
    }
}
