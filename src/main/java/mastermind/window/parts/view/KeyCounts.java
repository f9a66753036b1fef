package mastermind.window.parts.view;

import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import mastermind.rules.Feedback;
import mastermind.rules.FeedbackKind;

/**
 * This node shows feedback as two numbers, each beside its key peg. It is used where a tray would be too small to
 * count.
 */
public final class KeyCounts extends HBox {
    public final Label black = count(true);
    public final Label white = count(false);

    public KeyCounts() {
        getStyleClass().add("key-counts");
        getChildren().addAll(black, white);
    }

    public static KeyCounts of(Feedback feedback) {
        KeyCounts counts = new KeyCounts();
        counts.show(feedback);
        return counts;
    }

    /** Shows the feedback. A total stands in the place of the blacks. */
    public void show(Feedback feedback) {
        FeedbackKind kind = feedback.kind();
        black.setText(kind == FeedbackKind.UNKNOWN ? "?" : String.valueOf(feedback.firstCount()));
        white.setText(feedback.isWhole() || feedback.isMarks() ? String.valueOf(feedback.white()) : "?");
        Controls.mark(black.getGraphic(), "either", kind == FeedbackKind.TOTAL);
        Controls.showIf(white, kind != FeedbackKind.TOTAL);
    }

    private static Label count(boolean black) {
        Label count = new Label("0", KeyPegs.key(black));
        count.setMinWidth(USE_PREF_SIZE);
        count.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        setHgrow(count, Priority.ALWAYS);
        return count;
    }
}
