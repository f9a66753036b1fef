package mastermind.window.frame;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import mastermind.window.parts.CardWriter;
import mastermind.window.parts.HostSystem;
import mastermind.window.parts.Part;
import mastermind.window.parts.ScoringDiagram;
import mastermind.window.parts.Shared;
import mastermind.wording.ThirdParty;
import mastermind.wording.Version;
import mastermind.wording.Words;

/** This writes the pages of the Help menu. */
final class HelpPage extends CardWriter {
    enum Topic {
        HOW_TO_PLAY,
        SHORTCUTS,
        ABOUT
    }

    private final Topic topic;
    private final List<Part> menuItems;
    private boolean withNotices;

    /** The shortcuts are read from the {@code menuItems}, so their list is right on every platform. */
    HelpPage(Shared shared, Topic topic, List<Part> menuItems) {
        super(shared, "help");
        this.topic = topic;
        this.menuItems = menuItems;
    }

    @Override
    protected void write() {
        closedBy(navigation::close);
        switch (topic) {
            case HOW_TO_PLAY -> howToPlay();
            case SHORTCUTS -> shortcuts();
            case ABOUT -> about();
        }
    }

    private void howToPlay() {
        title("menu.howToPlay");
        add(Words.text("learn.plain"));
        body.add(new Part.Scored(ScoringDiagram.examples().get(1)));
        Stream.of("howTo.modes", "howTo.notes").forEach(this::say);
    }

    private void shortcuts() {
        title("menu.shortcuts");
        List<Part> cells = new ArrayList<>();
        text("keys.board", HostSystem.MAC ? "Ctrl+F2" : "F10")
                .lines()
                .map(line -> line.split("\\|", 2))
                .forEach(both -> Collections.addAll(cells, strong(both[0]), plain(both[1])));
        for (Part item : menuItems) {
            if (item instanceof Part.Button button && !button.keys().isEmpty()) {
                Collections.addAll(
                        cells,
                        strong(button.keys()
                                .replace("Shortcut", HostSystem.MAC ? "Cmd" : text("keys.control"))
                                .replace("Shift", text("keys.shift"))),
                        plain(button.label()));
            }
        }
        body.add(new Part.Table(2, false, "form", cells));
    }

    private void about() {
        title("about.title", Version.text());

        say("about.folder", shared.services().home());
        say("about.credits");
        body.add(withNotices ? muted(ThirdParty.notices()) : link("about.notices", () -> withNotices = true));
    }
}
