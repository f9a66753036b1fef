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
    /**
     * Those of earlier sentences are used again, since pegs are slow to make. A text is not: one that changes outside
     * the flow keeps its old glyphs.
     */
    private final List<PegStrip> strips = new ArrayList<>();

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
            int used = (int) nodes.stream().filter(PegStrip.class::isInstance).count();
            if (used == strips.size()) {
                strips.add(PegStrip.inText(pegs, List.of()));
            }
            strips.get(used).show(code.subList(from, Math.min(code.size(), from + together)));
            nodes.add(strips.get(used));
        }
        code.clear();
    }
}
