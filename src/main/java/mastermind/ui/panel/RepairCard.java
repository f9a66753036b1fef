package mastermind.ui.panel;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import mastermind.presenter.Presenters;
import mastermind.presenter.board.BoardState;
import mastermind.presenter.board.RowState;
import mastermind.presenter.panel.RepairPresenter;
import mastermind.presenter.panel.RepairState;
import mastermind.presenter.state.Sentence;
import mastermind.rules.Feedback;
import mastermind.rules.Position;
import mastermind.rules.RowIndex;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.ExampleView;
import mastermind.ui.parts.KeyCounts;
import mastermind.ui.parts.KeyPegs;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.SentenceView;
import mastermind.ui.parts.Spoken;
import mastermind.watch.Watched;
import mastermind.wording.Vocabulary;
import mastermind.wording.Words;
import org.kordamp.ikonli.feather.Feather;

/** The one likeliest repair, with the others folded away; or what a known secret shows. */
final class RepairCard extends CardView<RepairState> {

    private final RepairPresenter presenter;
    private final PegContext pegs;
    private final Watched<BoardState> board;
    private final VBox lead = Controls.column();
    private final Button fold = Controls.styled(Controls.fold("other-repairs", "", unfolded), PanelView.KEEPS_FOCUS);
    private final Label caveat = Controls.paragraph("", "muted");
    private final VBox others = Controls.column();
    private List<Object> drawn = List.of();

    RepairCard(Presenters presenters, PegContext pegs) {
        super("explanation", RepairState.class);
        presenter = presenters.repairs;
        this.pegs = pegs;
        board = presenters.rows.state;
        Button copy = Controls.small(
                Controls.button("copy-explanation", Words.text("panel.copy"), presenters.explanation::copy));
        presenters.explanation.copyable.watch(copyable -> copy.setDisable(!copyable));
        head.getChildren().add(copy);
        body.getChildren().addAll(lead, fold, caveat, others);

        unfolded.addListener((property, old, open) -> showOthers());
    }

    @Override
    void show(RepairState state) {
        // The lead may be under the pointer while the other repairs are still arriving.
        List<Object> leading =
                List.of(state.title(), state.account(), state.lead(), state.fallback(), state.editable());
        if (!leading.equals(drawn)) {
            drawn = leading;
            showLead(state);
        }
        Controls.say(caveat, state.caveat());
        unfolded.set(unfolded.get() && !state.others().label().isEmpty());
        showOthers();
    }

    private void showLead(RepairState state) {
        title.setText(state.title());
        lead.getChildren()
                .setAll(state.account().stream()
                        .map(line -> new SentenceView(pegs, line))
                        .toList());
        state.lead()
                .ifPresent(remedy -> lead.getChildren()
                        .add(isLong(remedy) ? 0 : state.account().size(), remedy(remedy, true)));
        foot.getChildren()
                .setAll(state.fallback().stream()
                        .map(remedy -> remedy(remedy, false))
                        .toList());
        speak(state.account().stream().map(Sentence::spoken).toArray(String[]::new));
    }

    private void showOthers() {
        RepairState.Others state = presenter.state.get().others();
        fold.setText(state.label());

        Controls.showIf(fold, !state.label().isEmpty());
        Controls.showIf(others, unfolded.get());
        others.getChildren().clear();
        if (unfolded.get()) {
            Stream<Node> suspects =
                    state.suspects().stream().map(suspect -> section(suspect.heading(), repairs(suspect)));
            // Another rule is no repair of one row, and would be lost below them all.
            Map<Boolean, List<Node>> byRule = state.remedies().stream()
                    .collect(Collectors.partitioningBy(
                            remedy -> remedy.fix().isPresent(),
                            Collectors.mapping(
                                    remedy -> section(remedy.heading(), remedy(remedy, false)), Collectors.toList())));
            others.getChildren().addAll(byRule.getOrDefault(true, List.of()));
            others.getChildren().addAll(suspects.toList());
            others.getChildren().addAll(byRule.getOrDefault(false, List.of()));
        }
    }

    /** Its button then comes first, so that it is in view in a small window. */
    private static boolean isLong(RepairState.Remedy remedy) {
        return remedy.changes().size() > 1;
    }

    private static Node section(String heading, Node content) {
        return Controls.styled(new VBox(Controls.paragraph(heading, "strong"), content), "suspect");
    }

    private Node remedy(RepairState.Remedy remedy, boolean leading) {
        FlowPane line = Controls.styled(Controls.flow(), "remedy");
        List<String> spoken = new ArrayList<>(List.of(remedy.action() + "."));
        for (RepairState.Change change :
                remedy.changes().stream().limit(Position.MAX_LIES).toList()) {
            Label row = Controls.label(Words.text("slip.row", change.row().value() + 1), "muted");
            Controls.showIf(row, isLong(remedy));
            line.getChildren()
                    .add(Controls.line(
                            row,
                            KeyPegs.inCard(change.said(), board.get().pegs()),
                            Controls.icon(Feather.ARROW_RIGHT),
                            KeyPegs.inCard(change.truth(), board.get().pegs())));
            spoken.add(Words.text(
                    "slip.change",
                    change.row().value() + 1,
                    words().feedback(change.said()),
                    words().feedback(change.truth())));
        }
        remedy.example().ifPresent(example -> {
            line.getChildren().add(new ExampleView(pegs, example));
            spoken.add(example.spoken(words()));
        });
        String id =
                remedy.fix().map(fix -> "fix-" + Words.id((Enum<?>) fix)).orElse(leading ? "correct" : "correct-other");
        Button button = Controls.button(id, remedy.action(), () -> presenter.apply(remedy));
        Spoken.say(button, String.join(" ", spoken));
        if (presenter.state.get().editable()) {
            line.getChildren()
                    .add(
                            isLong(remedy) ? 0 : line.getChildren().size(),
                            leading ? Controls.styled(button, "accent") : Controls.small(button));
        }
        return line;
    }

    private Node repairs(RepairState.Suspect suspect) {
        FlowPane repairs = Controls.flow();
        suspect.repairs().forEach(feedback -> repairs.getChildren().add(repair(suspect.row(), feedback)));
        if (presenter.state.get().editable()) {
            repairs.getChildren()
                    .add(Controls.small(Controls.button(
                            "set-aside-" + (suspect.row().value() + 1),
                            Words.of("row.action", RowState.Action.SET_ASIDE),
                            () -> presenter.setAside(suspect.row()))));
        }
        repairs.setDisable(!presenter.state.get().editable());
        return repairs;
    }

    private Button repair(RowIndex row, Feedback feedback) {

        Button button = Controls.small(Controls.button(
                "repair-" + (row.value() + 1) + "-"
                        + (feedback.isMarks() ? feedback.marks() : feedback.firstCount() + "-" + feedback.white()),
                "",
                () -> presenter.repair(row, feedback)));
        button.setGraphic(
                feedback.isMarks() ? KeyPegs.inCard(feedback, board.get().pegs()) : KeyCounts.of(feedback));
        button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        String action = Words.text("panel.repairSpoken", row.value() + 1, words().feedback(feedback));
        Controls.tip(button, action);
        Spoken.say(button, action);
        return button;
    }

    private Vocabulary words() {
        return board.get().palette().words();
    }
}
