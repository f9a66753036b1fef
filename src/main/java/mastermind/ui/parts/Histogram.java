package mastermind.ui.parts;

import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import mastermind.presenter.progress.Bar;

/** Bars with their figures. The faint part of a bar is the wins with help. */
public final class Histogram extends GridPane {
    /** Of the whole width. The rest is for the words. */
    private static final double LONGEST_BAR = 0.33;

    private List<Bar> shown = List.of();

    public Histogram() {
        getStyleClass().add("histogram");
    }

    public void show(List<Bar> bars) {
        if (bars.equals(shown)) {
            return;
        }
        shown = bars;
        getChildren().clear();
        int most = Math.max(1, bars.stream().mapToInt(Bar::total).max().orElse(0));
        for (Bar bar : bars) {
            HBox parts = new HBox(part(bar.unaided(), most, "bar"), part(bar.aided(), most, "bar", "aided"));
            parts.setAlignment(Pos.CENTER_LEFT);
            parts.setMinWidth(USE_PREF_SIZE);
            Label label = Controls.label(bar.label(), "muted");
            label.setMinWidth(USE_PREF_SIZE);
            HBox line = Controls.line(parts, Controls.paragraph(bar.figure()));

            addRow(getRowCount(), label, line);
        }
    }

    private Region part(int count, int most, String... styles) {
        Region part = Controls.styled(new Region(), styles);
        part.prefWidthProperty().bind(widthProperty().multiply(LONGEST_BAR * count / most));
        return part;
    }
}
