package mastermind.ui.panel;

import javafx.scene.control.Button;
import mastermind.presenter.panel.ExplanationPresenter;
import mastermind.presenter.panel.ExplanationState;
import mastermind.presenter.state.Sentence;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.SentenceView;
import mastermind.wording.Words;

/** The rows that cannot all be right, and why. */
final class ProofCard extends Card {
    ProofCard(ExplanationPresenter presenter, PegContext pegs) {
        super("proof");
        title.setText(Words.text("panel.proof"));
        Button copy = Controls.small(Controls.button("copy-proof", Words.text("panel.copy"), presenter::copy));
        head.getChildren().add(copy);
        presenter.state.watch(state -> copy.setDisable(!state.copyable()));
        presenter.state.map(ExplanationState::proof).watch(proof -> {
            body.getChildren()
                    .setAll(proof.stream()
                            .map(line -> new SentenceView(pegs, line))
                            .toList());
            speak(proof.stream().map(Sentence::spoken).toArray(String[]::new));
        });
    }
}
