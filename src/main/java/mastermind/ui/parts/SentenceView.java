package mastermind.ui.parts;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import mastermind.presenter.state.Face;
import mastermind.presenter.state.Sentence;

/** A sentence with its colours drawn as pegs. A code stays together on one line, and only a very long one may break in half. */
public final class SentenceView extends TextFlow {
    private static final int MOST_TOGETHER = 10;

    private final PegContext pegs;
    private Sentence shown = Sentence.NONE;

    public SentenceView(PegContext pegs, Sentence sentence) {
        this.pegs = pegs;
        getStyleClass().add("sentence");
        setAccessibleRole(AccessibleRole.TEXT);
        show(sentence);
    }

    public void show(Sentence sentence) {
        if (sentence.equals(shown)) {
            return;
        }
        shown = sentence;
        List<Node> nodes = new ArrayList<>();
        List<Face> code = new ArrayList<>();
        for (Sentence.Part part : sentence.parts()) {
            if (!part.continuesCode()) {
                endCode(code, nodes);
                nodes.add(Controls.styled(new Text(part.text()), "words"));
            }
            part.peg().ifPresent(code::add);
        }
        endCode(code, nodes);
        getChildren().setAll(nodes);
        Spoken.say(this, sentence.spoken());
    }

    private void endCode(List<Face> code, List<Node> nodes) {
        int together = code.size() > MOST_TOGETHER ? (code.size() + 1) / 2 : code.size();
        for (int from = 0; from < code.size(); from += together) {
            nodes.add(PegStrip.inText(pegs, code.subList(from, Math.min(code.size(), from + together))));
        }
        code.clear();
    }
}
