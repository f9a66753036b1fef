package mastermind.ui.today;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import mastermind.presenter.Presenters;
import mastermind.presenter.progress.LadderPresenter;
import mastermind.ui.parts.ChanceBar;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.Spoken;
import mastermind.wording.Words;

/** How the player does with each technique, with practice on the weakest at the top. */
final class SkillsView extends VBox {
    SkillsView(Presenters presenters) {
        getStyleClass().addAll("card", "column");
        Label weakest = Controls.paragraph("");
        weakest.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(weakest, Priority.ALWAYS);
        Button practise = Controls.small(Controls.button(
                "practise-weakest",
                Words.text("today.practise"),
                () -> presenters
                        .ladder
                        .state
                        .get()
                        .flatMap(LadderPresenter.State::weakest)
                        .ifPresent(presenters.ladder::take)));
        HBox offer = Controls.line(weakest, practise);
        GridPane skills = Controls.styled(new GridPane(), "skills");
        ScrollPane scroll = new ScrollPane(skills);
        scroll.setFitToWidth(true);
        scroll.setMinSize(0, 0);
        scroll.setPrefSize(0, 0);
        setVgrow(scroll, Priority.ALWAYS);
        getChildren().addAll(Controls.label(Words.text("today.skills"), "card-title"), offer, scroll);
        presenters.ladder.state.watch(state -> state.ifPresent(shown -> {
            Controls.showIf(offer, shown.weakest().isPresent());
            shown.weakest().ifPresent(skill -> weakest.setText(Words.text("today.weakest", skill.name())));
            skills.getChildren().clear();
            shown.skills().forEach(skill -> skills.addRow(skills.getRowCount(), line(skill, presenters.ladder)));
        }));
    }

    private static Node[] line(LadderPresenter.Skill skill, LadderPresenter presenter) {
        ChanceBar bar = new ChanceBar();
        bar.show(skill.share().orElse(0));
        Controls.mark(bar, "empty", skill.share().orElse(0) == 0);
        GridPane.setHgrow(bar, Priority.ALWAYS);
        Button take = Controls.styled(
                Controls.small(Controls.button(
                        "skill-" + Words.id(skill.lesson()),
                        Words.text(skill.learns() ? "learn.title" : "today.practise"),
                        () -> presenter.take(skill))),
                "flat");
        Spoken.say(take, Words.sentences(skill.name() + ".", skill.figure(), take.getText()));
        return new Node[] {Controls.label(skill.name()), bar, Controls.label(skill.figure(), "muted"), take};
    }
}
