package mastermind.presenter.panel;

import java.util.List;
import java.util.Optional;
import mastermind.presenter.state.ScoringExample;
import mastermind.presenter.state.Sentence;
import mastermind.presenter.state.Spotlight;
import mastermind.rules.Feedback;
import mastermind.rules.RowIndex;
import mastermind.rules.RuleFix;

/**
 * Where to look for a slip, or what a known secret shows. With no title there is nothing to say.
 *
 * @param account the likely slip, or the proved one
 * @param lead the one thing to try first
 * @param fallback the way on by the blacks alone, where that does not lead
 * @param caveat what the chances rest on
 * @param others the rest, which is folded away
 */
public record RepairState(
        String title,
        List<Sentence> account,
        Optional<Remedy> lead,
        Optional<Remedy> fallback,
        String caveat,
        Others others,
        boolean editable,
        Spotlight spotlight)
        implements Card {
    static final RepairState NONE =
            new RepairState("", List.of(), Optional.empty(), Optional.empty(), "", Others.NONE, false, Spotlight.NONE);

    /**
     * Some rows to correct together, or else a change of rules. Another scoring comes with an example. The action is
     * what its button says.
     */
    public record Remedy(
            String heading,
            List<Change> changes,
            Optional<RuleFix> fix,
            Optional<ScoringExample> example,
            String action) {}

    public record Change(RowIndex row, Feedback said, Feedback truth) {}

    /** A row, with every feedback that would mend the game on its own. */
    public record Suspect(RowIndex row, String heading, List<Feedback> repairs) {}

    /** The label is empty if there are none. */
    public record Others(String label, List<Remedy> remedies, List<Suspect> suspects) {
        static final Others NONE = new Others("", List.of(), List.of());
    }

    public boolean isEmpty() {
        return title.isEmpty();
    }

    boolean offers(Remedy remedy) {
        return lead.equals(Optional.of(remedy))
                || fallback.equals(Optional.of(remedy))
                || others.remedies().contains(remedy);
    }

    Optional<Suspect> suspect(RowIndex row) {
        return others.suspects().stream()
                .filter(suspect -> suspect.row().equals(row))
                .findAny();
    }
}
