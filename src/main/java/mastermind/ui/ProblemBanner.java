package mastermind.ui;

import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import mastermind.presenter.state.Notices;
import mastermind.ui.parts.Controls;
import mastermind.wording.Words;

/** Problems, in a bar that lies over the content, so that nothing moves. Play goes on beneath. */
final class ProblemBanner extends HBox {
    /** It is made at the first problem, which spares the start its styles. */
    static void addWhenNeeded(Notices notices, StackPane over) {
        notices.problems.watch(problems -> {
            if (!problems.isEmpty() && over.getChildren().stream().noneMatch(ProblemBanner.class::isInstance)) {
                over.getChildren().add(new ProblemBanner(notices));
            }
        });
    }

    private ProblemBanner(Notices notices) {
        getStyleClass().addAll("line", "problem-banner");
        StackPane.setAlignment(this, Pos.TOP_CENTER);
        setMaxHeight(USE_PREF_SIZE);
        setMinSize(0, 0);
        Label text = Controls.paragraph("");
        text.setId("problem");
        text.setMaxWidth(Double.MAX_VALUE);
        setHgrow(text, Priority.ALWAYS);
        getChildren()
                .addAll(
                        text,
                        Controls.small(Controls.button("dismiss", Words.text("notice.dismiss"), notices::dismiss)));
        notices.problems.watch(problems -> {
            setVisible(!problems.isEmpty());
            text.setText(String.join("\n", problems));
        });
    }
}
