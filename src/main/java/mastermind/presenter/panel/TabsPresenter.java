package mastermind.presenter.panel;

import java.util.EnumSet;
import java.util.Set;
import mastermind.game.Game;
import mastermind.game.Mode;
import mastermind.session.BackgroundAnalysis;
import mastermind.session.SessionState;
import mastermind.session.analysis.Findings;
import mastermind.watch.Watched;

/** Which tabs each stage of a game has, and which it opens at. */
public final class TabsPresenter {
    public enum Tab {
        NOTES,
        KNOWN,
        FACTS,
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
        if (!now.showsEverything()) {
            return new Tabs(Set.of(Tab.NOTES), Tab.NOTES);
        }
        Set<Tab> shown = EnumSet.of(Tab.KNOWN, Tab.CHART);
        if (game.playerGuesses()) {
            shown.add(Tab.NOTES);
        }
        if (game.mode() == Mode.ASSIST) {
            shown.add(Tab.FACTS);
        }
        if (recorded || now.playsOn(findings)) {
            Tab first = recorded ? Tab.PROGRESS : Tab.PLAY_ON;
            shown.add(first);
            return new Tabs(Set.copyOf(shown), first);
        }
        shown.add(Tab.CODES);
        return new Tabs(Set.copyOf(shown), ended ? Tab.CHART : Tab.KNOWN);
    }
}
