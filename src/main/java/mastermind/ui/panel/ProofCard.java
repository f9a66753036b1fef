package mastermind.ui.panel;

import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.Button;
import mastermind.presenter.Presenters;
import mastermind.presenter.panel.ExplanationPresenter;
import mastermind.presenter.panel.ExplanationState;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.SentenceView;
import mastermind.wording.Words;

/** Every step of a proof, or of a solution. The one that is pointed at lights its rows. */
final class ProofCard extends CardView<ExplanationState> {
    private final ExplanationPresenter presenter;
    private final PegContext pegs;
    private final Button copy;
    private List<ExplanationState.Line> lines = List.of();

    ProofCard(Presenters presenters, PegContext pegs) {
        super("proof", ExplanationState.class);
        presenter = presenters.explanation;
        this.pegs = pegs;
        copy = Controls.small(Controls.button("copy-proof", Words.text("panel.copy"), presenter::copy));
        head.getChildren().add(copy);
        addCloser(presenters.hints::back);
        foot.getChildren().add(Controls.label(Words.text("panel.stepsTip"), "muted"));
    }

    @Override
    void show(ExplanationState proof) {
        title.setText(proof.title());
        copy.setVisible(proof.copyable());
        if (!proof.lines().equals(lines)) {
            lines = proof.lines();
            body.getChildren()
                    .setAll(IntStream.range(0, lines.size())
                            .mapToObj(this::step)
                            .toList());
            scrollToTop();
            speak(lines.stream().map(line -> line.text().spoken()).toArray(String[]::new));
        }
    }

    private SentenceView step(int at) {
        SentenceView view = Controls.styled(
                new SentenceView(pegs, lines.get(at).text()),
                "step",
                "depth-" + lines.get(at).depth());
        view.setOnMouseEntered(event -> presenter.pointAt(at));
        return view;
    }
}
