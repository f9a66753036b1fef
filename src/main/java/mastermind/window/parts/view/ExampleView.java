package mastermind.window.parts.view;

import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import mastermind.window.parts.ScoringExample;
import mastermind.wording.Words;

/** This node shows a secret above a guess, and beside them the score that each scoring gives. */
public final class ExampleView extends HBox {
    public ExampleView(PegContext pegs, ScoringExample example) {
        getStyleClass().add("example");
        GridPane codes = Controls.styled(new GridPane(), "codes");
        codes.addRow(0, Controls.label(Words.text("why.secret"), "muted"), PegStrip.inText(pegs, example.secret()));
        codes.addRow(1, Controls.label(Words.text("why.guess"), "muted"), PegStrip.inText(pegs, example.guess()));
        codes.setMinWidth(USE_PREF_SIZE);
        getChildren().add(codes);
        for (ScoringExample.Answer answer : example.answers()) {
            Label caption = Controls.label(answer.caption(), "muted");
            VBox column = Controls.styled(
                    new VBox(KeyPegs.inCard(answer.feedback(), example.guess().size()), caption), "answer");
            column.setFillWidth(false);
            getChildren().add(column);
        }
    }
}
