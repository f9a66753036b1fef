package mastermind.presenter.panel;

import java.util.List;
import mastermind.presenter.state.Choice;
import mastermind.rules.Feedback;
import mastermind.rules.RowIndex;
import mastermind.rules.RuleFix;

/** Why the rows contradict each other, and what a revealed secret says about them. Everything is empty if neither applies. */
public record ExplanationState(
        List<String> revealed,
        List<String> conflict,
        boolean suspectsFirst,
        String suspectsSummary,
        List<Suspect> suspects,
        List<Fix> fixes,
        boolean copyable) {
    /** Its repairs can be applied, and it can be set aside, only if {@code editable}. */
    public record Suspect(RowIndex row, String title, List<Feedback> repairs, boolean editable) {}

    public record Fix(String reason, Choice<RuleFix> action) {}
}
