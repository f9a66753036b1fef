package mastermind.ui.panel;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import mastermind.presenter.board.RowState;
import mastermind.presenter.panel.ExplanationPresenter;
import mastermind.presenter.panel.ExplanationState;
import mastermind.presenter.state.Palette;
import mastermind.presenter.state.Sentence;
import mastermind.rules.Feedback;
import mastermind.rules.RowIndex;
import mastermind.rules.Score;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.KeyCounts;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.SentenceView;
import mastermind.ui.parts.Spoken;
import mastermind.watch.Watched;
import mastermind.wording.Names;
import mastermind.wording.Words;

/** What a revealed secret says of the rows, the changes of rules that would mend everything, and the suspects with their repairs. */
final class RepairCard extends Card {
    private final ExplanationPresenter presenter;
    private final PegContext pegs;
    private final Watched<Palette> palette;
    private final Button copy;

    RepairCard(ExplanationPresenter presenter, PegContext pegs, Watched<Palette> palette) {
        super("explanation");
        this.presenter = presenter;
        this.pegs = pegs;
        this.palette = palette;
        copy = Controls.small(Controls.button("copy-explanation", Words.text("panel.copy"), presenter::copy));
        head.getChildren().add(copy);
        presenter.state.watch(this::show);
    }

    private void show(ExplanationState state) {
        title.setText(Words.text(state.revealed().isEmpty() ? "panel.repairs" : "panel.revealed"));
        copy.setDisable(!state.copyable());
        List<Node> nodes = new ArrayList<>(state.revealed().stream()
                .map(line -> new SentenceView(pegs, line))
                .toList());
        for (ExplanationState.Fix fix : state.fixes()) {
            nodes.add(Controls.paragraph(fix.reason()));
            nodes.add(Controls.small(Controls.button(
                    "fix-" + fix.action().id(),
                    fix.action().label(),
                    () -> presenter.applyFix(fix.action().value()))));
        }
        String summary = state.copyable() ? state.suspectsSummary() : Words.text("panel.seekingRepairs");
        if (!summary.isEmpty()) {
            nodes.add(Controls.paragraph(summary));
        }
        state.suspects().forEach(suspect -> nodes.add(suspect(suspect)));
        body.getChildren().setAll(nodes);
        speak(state.revealed().stream().map(Sentence::spoken).collect(Collectors.joining(" ")), summary);
    }

    private Node suspect(ExplanationState.Suspect suspect) {
        int number = suspect.row().value() + 1;
        FlowPane repairs = Controls.flow();
        suspect.repairs().forEach(feedback -> repairs.getChildren().add(repair(suspect.row(), feedback)));
        if (suspect.editable()) {
            repairs.getChildren()
                    .add(Controls.small(Controls.button(
                            "set-aside-" + number,
                            Words.of("row.action", RowState.Action.SET_ASIDE),
                            () -> presenter.setAside(suspect.row()))));
        }
        repairs.setDisable(!suspect.editable());
        return Controls.styled(
                new VBox(Controls.paragraph(Words.text("panel.suspect", number), "strong"), repairs), "suspect");
    }

    private Button repair(RowIndex row, Feedback feedback) {
        Score keys = feedback.keyPegs();
        Button button = Controls.small(Controls.button(
                "repair-" + (row.value() + 1) + "-" + keys.black() + "-" + keys.white(),
                "",
                () -> presenter.repair(row, feedback)));
        KeyCounts counts = new KeyCounts();
        counts.show(keys);
        button.setGraphic(counts);
        button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        Spoken.say(
                button,
                palette.get().keyed(Words.text("panel.repairSpoken", row.value() + 1, Names.feedback(feedback))));
        return button;
    }
}
