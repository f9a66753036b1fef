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
        if (game.isPuzzle() || !now.showsEverything()) {
            return new Tabs(Set.of(Tab.NOTES), Tab.NOTES);
        }
        Set<Tab> shown = EnumSet.of(Tab.KNOWN, Tab.CHART);
        if (game.playerGuesses()) {
            shown.add(Tab.NOTES);
        }
        if (game.mode() == Mode.ASSIST) {
            shown.add(Tab.FACTS);
        }
        if (now.playsOn(findings)) {
            shown.add(Tab.PLAY_ON);
            return new Tabs(Set.copyOf(shown), Tab.PLAY_ON);
        }
        shown.add(Tab.CODES);
        return new Tabs(Set.copyOf(shown), ended ? Tab.CHART : Tab.KNOWN);
    }
}
