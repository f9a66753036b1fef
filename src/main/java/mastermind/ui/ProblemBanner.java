package mastermind.ui;

import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import mastermind.presenter.state.Notices;
import mastermind.ui.parts.Controls;
import mastermind.wording.Words;

/** Problems, above the board until they are dismissed. Play goes on beneath. */
final class ProblemBanner extends HBox {
    ProblemBanner(Notices notices) {
        getStyleClass().add("problem-banner");
        Label text = Controls.paragraph("");
        text.setId("problem");
        getChildren()
                .addAll(
                        text,
                        Controls.spring(),
                        Controls.small(Controls.button("dismiss", Words.text("notice.dismiss"), notices::dismiss)));
        notices.problems.watch(problems -> {
            text.setText(String.join("\n", problems));
            Controls.showIf(this, !problems.isEmpty());
        });
    }
}
