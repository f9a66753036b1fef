package mastermind.window.parts.view;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.AccessibleRole;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import mastermind.window.parts.Face;
import mastermind.window.parts.Sentence;

/**
 * This node shows a sentence with its colours drawn as pegs. A code stays together on one line, and only a very long
 * one may break in half.
 */
public final class SentenceView extends TextFlow {
    private static final int MOST_TOGETHER = 10;

    SentenceView(PegContext pegs, Sentence sentence) {
        getStyleClass().add("sentence");
        setMaxHeight(USE_PREF_SIZE);
        setAccessibleRole(AccessibleRole.TEXT);
        Spoken.say(this, sentence.spoken());
        List<Face> code = new ArrayList<>();
        for (Sentence.Piece piece : sentence.parts()) {
            if (!piece.continuesCode()) {
                endCode(pegs, code);
                getChildren().add(Controls.styled(new Text(piece.text()), "words"));
            }
            piece.peg().ifPresent(code::add);
        }
        endCode(pegs, code);
    }

    private void endCode(PegContext pegs, List<Face> code) {
        int together = code.size() > MOST_TOGETHER ? (code.size() + 1) / 2 : code.size();
        for (int from = 0; from < code.size(); from += together) {
            getChildren().add(PegStrip.inText(pegs, code.subList(from, Math.min(code.size(), from + together))));
        }
        code.clear();
    }
}
