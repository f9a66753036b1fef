package mastermind.presenter.board;

import java.util.List;
import mastermind.presenter.state.Face;

/** The rows, with vacant ones after the {@code played}, and the secret above them if there is one to show or to hide. */
public record BoardState(List<RowState> rows, int played, List<Face> secret, String caption) {}
