package mastermind.presenter.panel;

import java.util.List;
import mastermind.presenter.state.Sentence;
import mastermind.presenter.state.Spotlight;

/** Why the rows contradict each other. The proof is empty if they do not. */
public record ExplanationState(List<Sentence> proof, boolean copyable, Spotlight spotlight) {}
