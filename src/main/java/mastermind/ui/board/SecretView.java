package mastermind.ui.board;

import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import mastermind.presenter.board.BoardState;
import mastermind.presenter.board.RowsPresenter;
import mastermind.presenter.state.Palette;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.PegSize;
import mastermind.ui.parts.PegStrip;

/** The head of the board: the secret, covered or revealed. */
final class SecretView extends HBox {
    SecretView(RowsPresenter presenter, PegContext pegs, ObservableValue<PegSize> pegSize) {
        getStyleClass().add("board-head");
        PegStrip strip = new PegStrip(pegs);
        strip.setId("secret");
        Label caption = Controls.label("", "caption");
        getChildren().addAll(strip, caption);
        Consumer<BoardState> show = state -> {
            strip.drop(state.secret(), pegSize.getValue());
            caption.setText(state.caption());
            setAccessibleText(state.caption() + " " + Palette.spoken(state.secret()));
            Controls.showIf(this, !state.secret().isEmpty());
        };
        presenter.state.watch(show);
        pegSize.addListener((property, old, size) -> show.accept(presenter.state.get()));
    }
}
