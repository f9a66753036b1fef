package mastermind.presenter.board;

import java.util.List;
import mastermind.presenter.state.Face;

/**
 * The rows, with vacant ones after the {@code played}, and the secret above them if there is one to show or to hide.
 * The palette says how much room a peg's label may need.
 */
public record BoardState(List<RowState> rows, int played, List<Face> secret, String caption, List<Face> palette) {}
