package mastermind.presenter.panel;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import mastermind.game.Lesson;
import mastermind.presenter.state.Sentence;
import mastermind.presenter.state.Spotlight;
import mastermind.rules.Fact;

/**
 * The hint in view.
 *
 * @param actions each keeps its place: first what can be done with the hint, then the way on
 * @param unavailable those of them that cannot be taken now
 * @param questions the facts of which "Why?" can be asked
 * @param isTall whether it is a supposition or has cases, and so needs the room of the tabs
 * @param lesson that teaches the step's technique
 */
public record HintState(
        String title,
        Sentence text,
        String caveat,
        Optional<Advice> advice,
        List<Action> actions,
        Set<Action> unavailable,
        List<Question> questions,
        boolean hasEarlier,
        boolean isTall,
        Optional<Lesson> lesson,
        Spotlight spotlight)
        implements Card {
    public enum Action {
        NOTE,
        REMOVE_NOTE,
        SUGGEST,
        ALL_STEPS,
        PROOF,
        SHOW,
        GO_ON,
        NEXT,
        KEEP_NOTE
    }

    public record Question(Fact fact, Sentence text) {}
}
