package mastermind.presenter.panel;

import java.util.List;
import mastermind.presenter.state.Sentence;
import mastermind.presenter.state.Spotlight;

/** Every step at once: the proof that the rows contradict each other, or else the way to all that they say. */
public record ExplanationState(String title, List<Line> lines, boolean copyable, Spotlight spotlight) implements Card {
    /** The depth counts the suppositions that it stands within. */
    public record Line(Sentence text, int depth, Spotlight spotlight) {}

    ExplanationState pointingAt(int line) {
        return new ExplanationState(
                title, lines, copyable, line < lines.size() ? lines.get(line).spotlight() : Spotlight.NONE);
    }
}
