package mastermind.presenter.panel;

import java.util.Set;
import mastermind.game.Game;
import mastermind.session.BackgroundAnalysis;
import mastermind.session.SessionState;
import mastermind.session.analysis.Findings;
import mastermind.watch.Watched;

/** Which tabs each stage of a game has, and which it opens at. */
public final class TabsPresenter {
    public enum Tab {
        NOTES,
        KNOWN,
        PLAY_ON,
        PROGRESS,
        CODES,
        CHART
    }

    public record Tabs(Set<Tab> shown, Tab first) {}

    public final Watched<Tabs> state;

    public TabsPresenter(BackgroundAnalysis analysis) {
        state = analysis.derive(TabsPresenter::view);
    }

    private static Tabs view(SessionState now, Findings findings) {
        Game game = now.game();
        boolean ended = game.isOver() && !game.asksForTheLie();
        boolean recorded = ended && game.origin().recordId().isPresent();
        if (game.isPuzzle()) {
            return recorded
                    ? new Tabs(Set.of(Tab.PROGRESS, Tab.NOTES), Tab.PROGRESS)
                    : new Tabs(Set.of(Tab.NOTES), Tab.NOTES);
        }
        if (recorded || now.playsOn(findings)) {
            Tab first = recorded ? Tab.PROGRESS : Tab.PLAY_ON;
            return new Tabs(Set.of(first, Tab.NOTES, Tab.KNOWN, Tab.CHART), first);
        }
        return new Tabs(
                Set.of(Tab.NOTES, Tab.KNOWN, Tab.CODES, Tab.CHART),
                ended ? Tab.CHART : (now.showsEverything() ? Tab.KNOWN : Tab.NOTES));
    }
}
