package mastermind.ui.parts;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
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
    /** The nodes of earlier sentences are used again, since styling new ones is slow. */
    private final List<Text> texts = new ArrayList<>();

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
                Text words = unused(texts, nodes, () -> Controls.styled(new Text(), "words"));
                words.setText(part.text());
            }
            part.peg().ifPresent(code::add);
        }
        endCode(code, nodes);
        if (!nodes.equals(getChildren())) {
            getChildren().setAll(nodes);
        }
        Spoken.say(this, sentence.spoken());
    }

    private void endCode(List<Face> code, List<Node> nodes) {
        int together = code.size() > MOST_TOGETHER ? (code.size() + 1) / 2 : code.size();
        for (int from = 0; from < code.size(); from += together) {
            unused(strips, nodes, () -> PegStrip.inText(pegs, List.of()))
                    .show(code.subList(from, Math.min(code.size(), from + together)));
        }
        code.clear();
    }

    /** Adds to the nodes the first of those made that is not among them, or else a new one. */
    private static <T extends Node> T unused(List<T> made, List<Node> nodes, Supplier<T> make) {
        if (nodes.containsAll(made)) {
            made.add(make.get());
        }
        T next = made.stream().filter(node -> !nodes.contains(node)).findFirst().orElseThrow();
        nodes.add(next);
        return next;
    }
}
