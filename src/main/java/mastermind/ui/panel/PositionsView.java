package mastermind.ui.panel;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.control.Button;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import mastermind.presenter.files.PositionList;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.Spoken;
import mastermind.wording.Words;
import org.jspecify.annotations.Nullable;

/** The positions of a text, each with its answer. A click or Enter puts one on the board. */
final class PositionsView extends VBox {
    private final ListView<Integer> list = new ListView<>();
    private final Button copy;
    private PositionList.State state = new PositionList.State("", 0, 0, List.of());

    PositionsView(PositionList positions) {
        getStyleClass().addAll("column", "positions");
        copy = Controls.small(Controls.button("copy-answers", Words.text("positions.copy"), positions::copyAnswers));
        list.setId("positions");
        list.setCellFactory(view -> cell(positions));
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER && !list.getSelectionModel().isEmpty()) {
                positions.show(list.getSelectionModel().getSelectedItem());
                event.consume();
            }
        });
        list.setMinHeight(0);
        Spoken.say(list, Words.text("tab.positions"));
        setVgrow(list, Priority.ALWAYS);
        getChildren()
                .addAll(
                        Controls.line(
                                Controls.styled(
                                        Controls.small(Controls.button(
                                                "next-position", Words.text("positions.next"), positions::next)),
                                        PanelView.KEEPS_FOCUS),
                                copy,
                                Controls.small(Controls.button(
                                        "close-positions", Words.text("positions.close"), positions::close))),
                        list);
    }

    void show(PositionList.State now) {
        boolean moved = now.shown() != state.shown();
        state = now;
        if (list.getItems().size() != now.size()) {
            list.getItems().setAll(IntStream.rangeClosed(1, now.size()).boxed().toList());
        }
        if (moved) {
            list.getSelectionModel().clearAndSelect(now.shown() - 1);
            keepInSight(now.shown() - 1);
        }
        list.refresh();
        copy.setDisable(!now.isDone());
    }

    /** A line that is in sight stays under the pointer. */
    private void keepInSight(int index) {
        if (list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow && index >= 0) {
            flow.scrollTo(index);
        } else {
            list.scrollTo(index);
        }
    }

    private ListCell<Integer> cell(PositionList positions) {
        ListCell<Integer> cell = new ListCell<>() {
            @Override
            protected void updateItem(@Nullable Integer position, boolean empty) {
                super.updateItem(position, empty);
                Controls.mark(this, "cheating", position != null && state.isCheating(position));
                setText(
                        empty || position == null
                                ? ""
                                : Words.text(
                                        "positions.line",
                                        position,
                                        position <= state.answers().size()
                                                ? state.answers()
                                                        .get(position - 1)
                                                        .replaceAll("(?<=\\d) (?=\\d)", "  ")
                                                : "…"));
            }
        };
        cell.setPrefWidth(0);
        cell.setOnMousePressed(event -> Optional.ofNullable(cell.getItem()).ifPresent(positions::show));
        return cell;
    }
}
