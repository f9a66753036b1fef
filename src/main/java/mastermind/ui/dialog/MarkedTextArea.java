package mastermind.ui.dialog;

import java.util.List;
import java.util.OptionalInt;
import javafx.geometry.Rectangle2D;
import javafx.scene.control.TextArea;
import javafx.scene.control.skin.TextAreaSkin;
import javafx.scene.layout.Region;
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
        area.scrollTopProperty().addListener((property, old, top) -> requestLayout());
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
        mark.setVisible(false);
        if (area.getSkin() instanceof TextAreaSkin skin && start().isPresent()) {
            Rectangle2D first = skin.getCharacterBounds(start().getAsInt());
            double top = first.getMinY() + area.snappedTopInset();
            mark.resizeRelocate(1, top, getWidth() - 2, first.getHeight());
            mark.setVisible(top >= 0 && top + first.getHeight() <= getHeight());
        }
    }
}
