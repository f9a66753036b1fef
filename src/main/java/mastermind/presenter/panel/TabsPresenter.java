package mastermind.presenter.panel;

import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.game.Game;
import mastermind.game.Mode;
import mastermind.game.Turn;
import mastermind.session.BackgroundAnalysis;
import mastermind.session.SessionState;
import mastermind.session.analysis.Findings;
import mastermind.watch.Watched;

/** Which tabs each stage of a game has, and which it opens at. */
public final class TabsPresenter {
    public enum Tab {
        SCORE,
        POSITIONS,
        NOTES,
        KNOWN,
        FACTS,
        PLAY_ON,
        CODES,
        CHART
    }

    public record Tabs(Set<Tab> shown, Tab first) {}

    public final Watched<Tabs> state;

    public TabsPresenter(BackgroundAnalysis analysis, Watched<Boolean> listIsOpen) {
        state = analysis.derive(TabsPresenter::view)
                .combine(listIsOpen, (tabs, open) -> open ? withPositions(tabs) : tabs);
    }

    /** A list of positions belongs to Assist, as the facts do. While it is open it has their room, and that of the chart. */
    private static Tabs withPositions(Tabs tabs) {
        return tabs.shown().contains(Tab.FACTS)
                ? new Tabs(
                        Stream.concat(
                                        tabs.shown().stream().filter(tab -> tab != Tab.FACTS && tab != Tab.CHART),
                                        Stream.of(Tab.POSITIONS))
                                .collect(Collectors.toUnmodifiableSet()),
                        Tab.POSITIONS)
                : tabs;
    }

    private static Tabs view(SessionState now, Findings findings) {
        Game game = now.game();
        boolean ended = game.isOver() && !game.asksForTheLie();
        if (game.origin().match().isPresent()) {
            boolean guessing = game.turn() == Turn.PLAYER_GUESSES;
            return new Tabs(
                    guessing && now.showsEverything()
                            ? Set.of(Tab.SCORE, Tab.NOTES, Tab.KNOWN, Tab.CODES)
                            : guessing ? Set.of(Tab.SCORE, Tab.NOTES) : Set.of(Tab.SCORE),
                    guessing ? Tab.NOTES : Tab.SCORE);
        }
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
