package mastermind.ui.dialog;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextArea;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.Spoken;
import mastermind.wording.Words;

/** Text to edit. Each line has a tick that says whether it is used, and lines can be marked as bad without moving the caret. */
final class MarkedTextArea extends Region {
    private static final double GUTTER_IN_LINES = 2.8;

    final TextArea area = new TextArea();
    private final BiConsumer<Long, Boolean> onUse;

    /** One of each for every line in sight. */
    private final List<CheckBox> ticks = new ArrayList<>();

    private final List<Region> shades = new ArrayList<>();
    private List<Long> bad = List.of();
    private Set<Long> skipped = Set.of();
    private double lineHeight;

    MarkedTextArea(String text, BiConsumer<Long, Boolean> onUse) {
        this.onUse = onUse;
        area.setText(text.replaceAll("\\R", "\n"));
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

    /** Lines count from 1. */
    void mark(List<Long> badLines, Set<Long> skippedLines) {
        bad = badLines;
        skipped = skippedLines;
        requestLayout();
    }

    void moveCaretToMark() {
        area.positionCaret(area.getText()
                .lines()
                .limit(bad.get(0) - 1)
                .mapToInt(line -> line.length() + 1)
                .sum());
        area.requestFocus();
    }

    @Override
    protected void layoutChildren() {
        double gutter = Math.ceil(GUTTER_IN_LINES * lineHeight);
        area.resizeRelocate(gutter, 0, getWidth() - gutter, getHeight());
        area.layout();
        placeMarks();
    }

    /** The area's own figure for how far it has scrolled can lag, so the marks go by where the text is drawn. */
    private void placeMarks() {
        int placed = 0;
        Optional<Text> drawn = drawnText();
        if (drawn.isPresent()) {
            String[] lines = area.getText().split("\n", -1);
            Bounds all = sceneToLocal(drawn.get().localToScene(drawn.get().getLayoutBounds()));
            lineHeight = all.getHeight() / lines.length;
            for (int at = Math.max(0, (int) Math.ceil(-all.getMinY() / lineHeight));
                    at < lines.length && all.getMinY() + (at + 1) * lineHeight <= getHeight();
                    at++) {
                if (!lines[at].isBlank()) {
                    place(placed++, at + 1L, all.getMinY() + at * lineHeight);
                }
            }
        }
        for (int at = 0; at < ticks.size(); at++) {
            ticks.get(at).setVisible(at < placed);
            shades.get(at).setVisible(at < placed);
        }
    }

    private void place(int index, long line, double top) {
        if (index == ticks.size()) {
            ticks.add(Controls.styled(new CheckBox(), "line-tick"));
            shades.add(Controls.styled(new Region(), "line-shade"));
            shades.get(index).setMouseTransparent(true);
            for (Region added : List.of(ticks.get(index), shades.get(index))) {
                added.setManaged(false);
                getChildren().add(added);
                added.applyCss();
            }
        }
        CheckBox tick = ticks.get(index);
        tick.setId("line-" + line);
        tick.setText(String.valueOf(line));
        tick.setSelected(!skipped.contains(line));
        tick.setOnAction(event -> onUse.accept(line, tick.isSelected()));
        // The keyboard skips a line with a # in front of it.
        tick.setFocusTraversable(false);
        Spoken.say(tick, Words.text("import.useLine", line));
        tick.resizeRelocate(0, top, area.getLayoutX(), lineHeight);
        Region shade = shades.get(index);
        Controls.mark(shade, "bad", bad.contains(line));
        Controls.mark(shade, "skipped", skipped.contains(line));
        shade.resizeRelocate(area.getLayoutX() + 2, top, area.getWidth() - 4, lineHeight);
    }

    private Optional<Text> drawnText() {
        return area.lookupAll(".text").stream()
                .filter(Text.class::isInstance)
                .map(Text.class::cast)
                .filter(drawn -> drawn.getText().equals(area.getText()))
                .findAny();
    }
}
