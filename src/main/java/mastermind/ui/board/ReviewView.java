package mastermind.ui.board;

import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import mastermind.presenter.board.RowState;
import mastermind.ui.parts.Controls;

/** A row in hindsight: a meter for its skill, and the figures behind it. */
final class ReviewView extends VBox {
    private static final double METER_WIDTH = 72;

    private final Region level = Controls.styled(new Region(), "level");
    private final Label headline = Controls.label("", "strong");
    private final Label detail = Controls.paragraph("");

    ReviewView() {
        getStyleClass().add("review");
        HBox meter = Controls.styled(new HBox(level), "meter");
        meter.setMinWidth(METER_WIDTH);
        getChildren().addAll(Controls.line(meter, headline), detail);
    }

    void show(Optional<RowState.Review> review) {
        Controls.showIf(this, review.isPresent());
        review.ifPresent(shown -> {
            level.setPrefWidth(METER_WIDTH * shown.skill());
            headline.setText(shown.headline());
            detail.setText(shown.detail());
        });
    }
}
