package mastermind.ui.board;

import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import mastermind.presenter.board.RowState;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.KeyPegs;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.PegSize;
import mastermind.ui.parts.PegStrip;
import mastermind.wording.Words;
import org.jspecify.annotations.Nullable;

/** One row: its number, its pegs, its feedback as key pegs and as numbers, the codes left, and any note or review. */
final class RowCell extends ListCell<RowState> {
    private final ObservableValue<PegSize> pegSize;
    private final Optional<RowGestures> gestures;
    private final Label number = Controls.label("", "number");
    private final Label score = Controls.label("", "score");
    private final Label count = Controls.label("", "count");
    private final Label note = Controls.paragraph("", "note");
    private final KeyPegs keys = new KeyPegs(hole -> correctFeedback());
    private final Button more = Controls.styled(new Button("⋯"), "more");
    private final Hyperlink why = link(RowState.Action.WHY);
    private final Hyperlink retry = link(RowState.Action.RETRY);
    private final HBox links = Controls.styled(new HBox(why, retry), "links");
    private final ReviewView review = new ReviewView();
    private final PegStrip strip;
    private final VBox content;

    RowCell(PegContext pegs, ObservableValue<PegSize> pegSize, Optional<RowGestures> gestures) {
        this.pegSize = pegSize;
        this.gestures = gestures;
        getStyleClass().add("row-cell");
        strip = new PegStrip(
                pegs,
                (peg, slot) -> gestures.ifPresent(asked -> {
                    pegs.makeDraggable(peg);
                    PegContext.onDrop(peg, colour -> asked.drop(getItem().row(), slot, colour));
                    peg.setOnMouseClicked(event -> {
                        if (event.isStillSincePress() && event.getButton() == MouseButton.PRIMARY) {
                            asked.correct(getItem().row(), slot);
                        }
                    });
                }));
        count.setMinWidth(USE_PREF_SIZE);
        count.setTooltip(new Tooltip(Words.text("row.countTip")));
        score.setTooltip(new Tooltip(Words.text("row.scoreTip")));
        keys.managedProperty().bind(keys.visibleProperty());
        score.setOnMouseClicked(event -> correctFeedback());
        more.setFocusTraversable(false);
        more.setAccessibleText(Words.text("row.more"));
        more.setOnAction(event -> offerActions());
        setOnContextMenuRequested(event -> offerActions());
        content = Controls.styled(
                new VBox(
                        Controls.styled(
                                new HBox(number, strip, keys, score, Controls.spring(), count, more), "row-line"),
                        note,
                        review,
                        links),
                "row");
        // With no width of its own a cell takes the list's, and the note wraps within that.
        setPrefWidth(0);
        pegSize.addListener((property, old, size) -> updateItem(getItem(), isEmpty()));
    }

    @Override
    protected void updateItem(@Nullable RowState row, boolean empty) {
        super.updateItem(row, empty);
        setGraphic(empty || row == null ? null : content);
        if (empty || row == null) {
            return;
        }
        setId("row-" + (row.row().value() + 1));
        number.setText(String.valueOf(row.row().value() + 1));
        strip.show(row.pegs(), pegSize.getValue());
        strip.showCursor(row.cursor());
        keys.show(row.pegs().size(), row.feedback());
        score.setText(row.feedback()
                .map(feedback -> Words.text("row.score", feedback.black(), feedback.white()))
                .orElse(""));
        count.setText(row.count());
        Controls.say(note, row.note());
        review.show(row.review());
        more.setVisible(!row.actions().isEmpty());
        why.setVisible(row.actions().contains(RowState.Action.WHY));
        Controls.showIf(retry, row.actions().contains(RowState.Action.RETRY));
        Controls.showIf(links, retry.isVisible() || row.marks().contains(RowState.Mark.MIS_SCORED));
        Controls.mark(content, RowState.Mark.values(), row.marks());
        setAccessibleText(row.spokenText());
    }

    @Override
    protected double computePrefHeight(double width) {
        return getGraphic() == null
                ? super.computePrefHeight(width)
                : content.prefHeight(width > 0 ? width : getListView().getWidth());
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        content.resizeRelocate(0, 0, getWidth(), getHeight());
    }

    private Hyperlink link(RowState.Action action) {
        Hyperlink link = Controls.styled(new Hyperlink(Words.of("row.action", action)), Words.id(action));
        link.setFocusTraversable(false);
        link.setOnAction(event ->
                gestures.ifPresent(asked -> asked.perform(action, getItem().row(), link)));
        return link;
    }

    private void correctFeedback() {
        gestures.ifPresent(
                asked -> asked.correct(getItem().row(), getItem().pegs().size()));
    }

    private void offerActions() {
        if (!isEmpty()) {
            gestures.ifPresent(asked -> asked.offerActions(getItem(), more));
        }
    }
}
