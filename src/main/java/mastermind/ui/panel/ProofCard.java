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
final class ProofCard extends Card {
    ProofCard(Presenters presenters, PegContext pegs) {
        super("proof");
        ExplanationPresenter presenter = presenters.explanation;
        Button copy = Controls.small(Controls.button("copy-proof", Words.text("panel.copy"), presenter::copy));
        head.getChildren().add(copy);
        addCloser(presenters.hints::back);
        foot.getChildren().add(Controls.label(Words.text("panel.stepsTip"), "muted"));
        presenter.state.watch(state -> state.ifPresent(shown -> {
            title.setText(shown.title());
            copy.setVisible(shown.copyable());
        }));
        presenter
                .state
                .map(state -> state.map(ExplanationState::lines).orElse(List.of()))
                .watch(lines -> {
                    if (lines.isEmpty()) {
                        return;
                    }
                    body.getChildren()
                            .setAll(IntStream.range(0, lines.size())
                                    .mapToObj(at -> {
                                        SentenceView view = Controls.styled(
                                                new SentenceView(
                                                        pegs, lines.get(at).text()),
                                                "step",
                                                "depth-" + lines.get(at).depth());
                                        view.setOnMouseEntered(event -> presenter.pointAt(at));
                                        return view;
                                    })
                                    .toList());
                    scrollToTop();
                    speak(lines.stream().map(line -> line.text().spoken()).toArray(String[]::new));
                });
    }
}
