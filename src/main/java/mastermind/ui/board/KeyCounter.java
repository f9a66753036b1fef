package mastermind.ui.board;

import java.util.function.IntConsumer;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.KeyPegs;
import mastermind.wording.Words;

/** How many key pegs of one colour the entry row has, with a button on each side. The keyboard types the number. */
final class KeyCounter extends HBox {
    private static final PseudoClass CURSOR = PseudoClass.getPseudoClass("cursor");

    private final Label count = Controls.label("");

    KeyCounter(boolean black, IntConsumer onStep, Runnable onSelect) {
        String id = black ? "black" : "white";
        getStyleClass().add("key-counter");
        setMinWidth(USE_PREF_SIZE);
        count.setGraphic(KeyPegs.key(black));
        count.setOnMouseClicked(event -> onSelect.run());
        Tooltip.install(this, new Tooltip(Words.text(black ? "entry.blackTip" : "entry.whiteTip")));
        getChildren()
                .addAll(
                        step("less-" + id, "−", black ? "entry.lessBlack" : "entry.lessWhite", () -> onStep.accept(-1)),
                        count,
                        step("more-" + id, "+", black ? "entry.moreBlack" : "entry.moreWhite", () -> onStep.accept(1)));
    }

    void show(int keys, boolean underCursor) {
        count.setText(String.valueOf(keys));
        pseudoClassStateChanged(CURSOR, underCursor);
    }

    private static Button step(String id, String sign, String spokenKey, Runnable action) {
        Button button = Controls.button(id, sign, action);
        button.setFocusTraversable(false);
        button.setAccessibleText(Words.text(spokenKey));
        return button;
    }
}
