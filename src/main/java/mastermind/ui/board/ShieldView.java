package mastermind.ui.board;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import mastermind.presenter.board.BoardState;
import mastermind.presenter.state.Face;
import mastermind.presenter.state.Palette;
import mastermind.presenter.state.PegMark;
import mastermind.presenter.state.Spotlight;
import mastermind.rules.Fact;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.PegStrip;
import mastermind.ui.parts.ShrinkToFit;
import mastermind.ui.parts.Spoken;
import mastermind.watch.Watched;
import mastermind.wording.Words;

/** The secret behind its shield, which opens when the secret is shown. A supposition is pencilled in over the hidden pegs. */
final class ShieldView extends LineView {
    private final Region shield = Controls.styled(new Region(), "shield");
    private final Label caption = Controls.paragraph("", "meaning");
    private final ShrinkToFit captionRoom = new ShrinkToFit(caption);
    private final PegStrip pegs;

    ShieldView(Watched<BoardState> board, Watched<Spotlight> spotlight, PegContext context) {
        super("shield-line");
        pegs = new PegStrip(context, (peg, slot) -> context.makeDraggable(peg));
        pegs.setId("secret");
        getChildren().addAll(shield, pegs, captionRoom);
        setAccessibleRole(AccessibleRole.TEXT);
        board.watch(state -> {
            pegs.drop(state.secret(), slot -> Set.of());
            pencilIn(state, spotlight.get());
            Controls.mark(shield, "won", state.won());
            Spoken.say(this, Words.text("board.spokenSecret", state.caption(), Palette.spoken(state.secret())));
        });
        spotlight.map(Spotlight::pencilled).onChange(() -> pencilIn(board.get(), spotlight.get()));
    }

    private void pencilIn(BoardState state, Spotlight lit) {
        if (!state.secret().contains(Face.HIDDEN)) {
            caption.setText(state.caption());
            return;
        }
        List<Optional<Fact>> supposed =
                IntStream.range(0, state.pegs()).mapToObj(lit::pencilledIn).toList();
        pegs.show(
                supposed.stream()
                        .map(fact -> fact.map(known -> state.palette().all().get(known.colour()))
                                .orElse(Face.HIDDEN))
                        .toList(),
                slot -> supposed.get(slot)
                        .map(fact -> fact.kind() == Fact.Kind.HOLDS
                                ? Set.of(PegMark.PENCILLED)
                                : Set.of(PegMark.PENCILLED, PegMark.CROSSED))
                        .orElse(Set.of()));
        caption.setText(lit.pencilled().isEmpty() ? "" : Words.text("board.supposed"));
    }

    @Override
    protected void layoutChildren() {
        double rim = line().em() / 3;
        double end = line().number() + line().pegs();
        Controls.place(shield, line().number() - rim, 0, line().pegs() + 2 * rim, getHeight());
        Controls.place(pegs, line().number(), rim / 2, line().pegs(), getHeight() - rim);
        placeMidway(captionRoom, end + 3 * rim, right(), getHeight());
    }
}
