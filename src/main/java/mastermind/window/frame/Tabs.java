package mastermind.window.frame;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mastermind.game.GameKey;
import mastermind.game.Match;
import mastermind.game.Mode;
import mastermind.window.kind.GameKind;
import mastermind.window.parts.CardWriter;
import mastermind.window.parts.Part;
import mastermind.window.parts.Shared;
import mastermind.wording.Words;

/** This writes the line of the tabs, with the menus of the game in front beside them. */
final class Tabs extends CardWriter {
    /** These are the modes in the order of their tabs, after Today. */
    private static final List<Mode> MODES = List.of(Mode.BREAK, Mode.PUZZLE, Mode.MAKE, Mode.ASSIST);

    Tabs(Shared shared) {
        super(shared, "tabs");
    }

    @Override
    protected void write() {
        GameKind kind = GameKind.of(shared);
        tabs().forEach(tab -> body.add(tab.styled("tab")));
        if (!navigation.showsToday()) {
            body.addAll(kind.menus());
            body.add(new Part.Text("", "gap"));
            body.add(kind.undo());
            body.add(button("bar.new", kind::startNew));
        }
    }

    /**
     * Returns the tabs, each with its shortcut. A daily and a lesson are reached from Today, so they belong to that
     * tab. A match has a tab while it is under way or in front.
     */
    List<Part.Button> tabs() {
        boolean ordinary = !navigation.showsToday() && game.origin().ownKey().isEmpty();
        List<Part.Button> tabs = new ArrayList<>();
        tabs.add(button("today.name", () -> {
                    shared.recorder().reload();
                    shared.notices().remark("");
                    navigation.showToday(Optional.empty());
                })
                .on("Shortcut+1")
                .tickedIf(navigation.showsToday()
                        || (!ordinary && game.origin().match().isEmpty())));
        for (Mode mode : MODES) {
            tabs.add(new Part.Button(
                            "mode-" + Words.id(mode),
                            textOf("mode", mode),
                            () -> shared.starter().goTo(GameKey.of(mode)))
                    .on("Shortcut+" + (tabs.size() + 1))
                    .tickedIf(ordinary && game.mode() == mode));
        }
        session.kept(GameKey.MATCH)
                .flatMap(kept -> Match.after(kept.game()))
                .filter(match -> !match.isOver() || game.origin().match().isPresent())
                .ifPresent(match ->
                        tabs.add(button("match.title", () -> shared.starter().goTo(GameKey.MATCH))
                                .tickedIf(!navigation.showsToday()
                                        && game.origin().match().isPresent())));
        return tabs;
    }
}
