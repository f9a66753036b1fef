package mastermind.ui.dialog;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.control.TextArea;
import javafx.scene.layout.Region;
import javafx.scene.shape.Path;
import javafx.scene.text.Text;
import mastermind.ui.parts.Controls;

/** Text to edit, in which one line can be marked without moving the caret. */
final class MarkedTextArea extends Region {
    final TextArea area = new TextArea();

    private final Region mark = Controls.styled(new Region(), "bad-line");
    private OptionalInt line = OptionalInt.empty();

    MarkedTextArea(String text) {
        area.setText(text.replaceAll("\\R", "\n"));
        mark.setMouseTransparent(true);
        mark.setManaged(false);
        getChildren().addAll(area, mark);
        area.skinProperty()
                .addListener((property, old, skin) ->
                        Platform.runLater(() -> drawnText().ifPresent(drawn -> {
                            drawn.localToSceneTransformProperty().addListener((moved, from, to) -> placeMark());
                            placeMark();
                        })));
        area.textProperty().addListener((property, old, changed) -> requestLayout());
    }

    /** The line counts from 1. */
    void mark(OptionalInt marked) {
        line = marked;
        requestLayout();
    }

    void moveCaretToMark() {
        area.positionCaret(start().orElse(0));
        area.requestFocus();
    }

    private OptionalInt start() {
        List<String> lines = area.getText().lines().toList();
        return line.stream()
                .filter(number -> number <= lines.size())
                .map(number -> lines.subList(0, number - 1).stream()
                        .mapToInt(text -> text.length() + 1)
                        .sum())
                .findAny();
    }

    @Override
    protected void layoutChildren() {
        area.resizeRelocate(0, 0, getWidth(), getHeight());
        area.layout();
        placeMark();
    }

    /** The area's own figure for how far it has scrolled can lag, so the mark goes by where the text is drawn. */
    private void placeMark() {
        mark.setVisible(false);
        drawnText()
                .ifPresent(drawn -> start().ifPresent(start -> {
                    Bounds first =
                            sceneToLocal(drawn.localToScene(new Path(drawn.caretShape(start, true)).getLayoutBounds()));
                    mark.resizeRelocate(1, first.getMinY(), getWidth() - 2, first.getHeight());
                    mark.setVisible(first.getMinY() >= 0 && first.getMaxY() <= getHeight());
                }));
    }

    private Optional<Text> drawnText() {
        return area.lookupAll(".text").stream()
                .filter(Text.class::isInstance)
                .map(Text.class::cast)
                .filter(drawn -> drawn.getText().equals(area.getText()))
                .findAny();
    }
}
