package mastermind.window.parts.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.control.TextArea;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;

/** This area holds text to edit. Lines can be marked as bad without moving the caret. */
final class MarkedTextArea extends Region {

    private final TextArea area;

    private final List<Region> shades = new ArrayList<>();
    private List<Long> bad = List.of();

    MarkedTextArea(TextArea area) {
        this.area = area;
        getStyleClass().add("marked-text");
        getChildren().add(area);
        area.skinProperty()
                .addListener((property, old, skin) ->
                        Platform.runLater(() -> drawnText().ifPresent(drawn -> {
                            drawn.localToSceneTransformProperty().addListener((moved, from, to) -> placeMarks());
                            placeMarks();
                            requestLayout();
                        })));
        area.textProperty().addListener((property, old, changed) -> requestLayout());
    }

    /** Shows the text with its bad lines shaded, which count from 1. A new text gets the caret on the first of them. */
    void show(String text, List<Long> badLines) {
        String lines = text.replaceAll("\\R", "\n");
        if (!lines.equals(area.getText())) {
            area.setText(lines);
            area.positionCaret(lines.lines()
                    .limit(badLines.isEmpty() ? 0 : Math.max(0, badLines.get(0) - 1))
                    .mapToInt(line -> line.length() + 1)
                    .sum());
        }
        bad = badLines;
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        area.resizeRelocate(0, 0, getWidth(), getHeight());
        area.layout();
        placeMarks();
    }

    /** The area's own figure for how far it has scrolled can lag, so the marks go by where the text is drawn. */
    private void placeMarks() {
        shades.forEach(shade -> shade.setVisible(false));
        drawnText().ifPresent(drawn -> {
            Bounds all = sceneToLocal(drawn.localToScene(drawn.getLayoutBounds()));
            double lineHeight = all.getHeight() / area.getText().split("\n", -1).length;
            for (int at = 0; at < bad.size(); at++) {
                double top = all.getMinY() + (bad.get(at) - 1) * lineHeight;
                shade(at).resizeRelocate(2, top, area.getWidth() - 4, lineHeight);
                shade(at).setVisible(top >= 0 && top + lineHeight <= getHeight());
            }
        });
    }

    private Region shade(int index) {
        if (index == shades.size()) {
            Region shade = Controls.styled(new Region(), "line-shade");
            shade.setMouseTransparent(true);
            shade.setManaged(false);
            shades.add(shade);
            getChildren().add(shade);
        }
        return shades.get(index);
    }

    private Optional<Text> drawnText() {
        return area.lookupAll(".text").stream()
                .filter(Text.class::isInstance)
                .map(Text.class::cast)
                .filter(drawn -> drawn.getText().equals(area.getText()))
                .findAny();
    }
}
