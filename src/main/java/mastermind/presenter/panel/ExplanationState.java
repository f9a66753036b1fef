package mastermind.presenter.panel;

import java.util.List;
import mastermind.presenter.state.Choice;
import mastermind.presenter.state.Sentence;
import mastermind.presenter.state.Spotlight;
import mastermind.rules.Feedback;
import mastermind.rules.RowIndex;
import mastermind.rules.RuleFix;

/** Why the rows contradict each other, what would mend them, and what a revealed secret says of them. All is empty if none of it applies. */
public record ExplanationState(
        List<Sentence> revealed,
        List<Sentence> proof,
        String suspectsSummary,
        List<Suspect> suspects,
        List<Fix> fixes,
        boolean copyable,
        Spotlight spotlight) {
    /** Its repairs can be applied, and it can be set aside, only if {@code editable}. */
    public record Suspect(RowIndex row, List<Feedback> repairs, boolean editable) {}

    public record Fix(String reason, Choice<RuleFix> action) {}

    public boolean isEmpty() {
        return revealed.isEmpty() && proof.isEmpty();
    }
}
