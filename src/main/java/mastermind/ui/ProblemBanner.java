package mastermind.ui;

import javafx.beans.binding.Bindings;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import mastermind.presenter.state.Notices;
import mastermind.ui.parts.Controls;
import mastermind.wording.Words;
import org.controlsfx.control.NotificationPane;

/** Problems, in a bar that lies over the content, so that nothing moves. Play goes on beneath. */
final class ProblemBanner extends NotificationPane {
    private static final double TEXT_SHARE = 0.96;

    /** It is made at the first problem, which spares the start its styles. */
    static void addWhenNeeded(Notices notices, StackPane over) {
        notices.problems.watch(problems -> {
            if (!problems.isEmpty() && over.getChildren().stream().noneMatch(ProblemBanner.class::isInstance)) {
                new ProblemBanner(notices, over);
            }
        });
    }

    private ProblemBanner(Notices notices, StackPane over) {
        // It has no content to take its size from.
        setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        setPickOnBounds(false);
        setCloseButtonVisible(false);
        Label text = Controls.paragraph("");
        text.setId("problem");
        HBox.setHgrow(text, Priority.ALWAYS);
        text.setMaxWidth(Double.MAX_VALUE);
        HBox line = Controls.line(
                text, Controls.small(Controls.button("dismiss", Words.text("notice.dismiss"), notices::dismiss)));
        line.prefWidthProperty().bind(widthProperty().multiply(TEXT_SHARE));
        // The bar asks for a height without giving a width, which text that wraps needs.
        line.minHeightProperty()
                .bind(Bindings.createDoubleBinding(
                        () -> line.prefHeight(line.getPrefWidth()),
                        line.prefWidthProperty(),
                        text.textProperty(),
                        text.skinProperty()));
        setGraphic(line);
        over.getChildren().add(this);
        applyCss();
        notices.problems.watch(problems -> {
            if (problems.isEmpty()) {
                hide();
            } else {
                text.setText(String.join("\n", problems));
                show();
            }
        });
    }
}
