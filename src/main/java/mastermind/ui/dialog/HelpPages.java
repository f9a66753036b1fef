package mastermind.ui.dialog;

import java.nio.file.Path;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.TextArea;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import mastermind.presenter.board.ScoringDiagram;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.HostSystem;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.ScoringView;
import mastermind.ui.parts.Theme;
import mastermind.wording.ThirdParty;
import mastermind.wording.Version;
import mastermind.wording.Words;

/** The pages of the Help menu. */
final class HelpPages {
    private static final double ICON_SIZE = 56;

    private HelpPages() {}

    static Region howToPlay(PegContext pegs) {
        return Controls.column(
                Controls.paragraph(Words.text("howTo.goal")),
                Controls.label(Words.text("howTo.scoring"), "heading"),
                Controls.paragraph(Words.text("howTo.keys")),
                new ScoringView(pegs, ScoringDiagram.examples().get(1)),
                Controls.label(Words.text("howTo.modes"), "heading"),
                Controls.paragraph(Words.text("howTo.break")),
                Controls.paragraph(Words.text("howTo.puzzle")),
                Controls.paragraph(Words.text("howTo.make")),
                Controls.paragraph(Words.text("howTo.assist")),
                Controls.label(Words.text("howTo.notesTitle"), "heading"),
                Controls.paragraph(Words.text("howTo.notes")));
    }

    /** The menus' shortcuts are read from the menus, so the list is right on every platform. */
    static Region shortcuts(MenuBar menus) {
        Form table = new Form();
        BiConsumer<String, String> add = (keys, effect) ->
                table.addRow(table.getRowCount(), Controls.label(keys, "strong"), Controls.paragraph(effect));
        Words.text("keys.board", HostSystem.MAC ? "Ctrl+F10" : "F10")
                .lines()
                .map(line -> line.split("\\|", 2))
                .forEach(parts -> add.accept(parts[0], parts[1]));
        menus.getMenus().stream()
                .flatMap(menu -> menu.getItems().stream())
                .flatMap(item -> item instanceof Menu inner ? inner.getItems().stream() : Stream.of(item))
                .filter(item -> item.getAccelerator() != null)
                .forEach(item -> add.accept(item.getAccelerator().getDisplayText(), item.getText()));
        return table;
    }

    static Region notices() {
        TextArea text = new TextArea(ThirdParty.notices());
        text.setEditable(false);
        text.setPrefSize(720, 440);
        return Controls.styled(new StackPane(text), "import");
    }

    static Region about(Path home, Runnable showNotices) {
        ImageView icon = new ImageView(Theme.icon());
        icon.setFitWidth(ICON_SIZE);
        icon.setFitHeight(ICON_SIZE);
        VBox name = new VBox(
                Controls.label(Words.text("window.title"), "figure"),
                Controls.label(Words.text("about.version", Version.text()), "muted"));
        VBox page = Controls.column(
                Controls.line(icon, name),
                Controls.paragraph(Words.text("about.text")),
                Controls.paragraph(Words.text("about.folder", home), "muted"),
                Controls.paragraph(Words.text("about.credits"), "muted"),
                Controls.small(Controls.button("notices", Words.text("about.notices"), showNotices)));
        page.setPrefWidth(420);
        return page;
    }
}
