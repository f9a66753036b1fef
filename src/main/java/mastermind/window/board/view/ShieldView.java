package mastermind.window.board.view;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import mastermind.rules.Fact;
import mastermind.window.board.BoardState;
import mastermind.window.parts.Face;
import mastermind.window.parts.Palette;
import mastermind.window.parts.PegMark;
import mastermind.window.parts.Spotlight;
import mastermind.window.parts.view.Controls;
import mastermind.window.parts.view.PegContext;
import mastermind.window.parts.view.PegStrip;
import mastermind.window.parts.view.ShrinkToFit;
import mastermind.window.parts.view.Spoken;
import mastermind.wording.Words;

/**
 * This node shows the secret behind its shield, which opens when the secret is shown. A supposition is pencilled in
 * over the hidden pegs.
 */
final class ShieldView extends LineView {
    private final Region shield = Controls.styled(new Region(), "shield");
    private final Label caption = Controls.styled(Controls.paragraph(""), "meaning");
    private final ShrinkToFit captionRoom = new ShrinkToFit(caption);
    private final PegStrip pegs;

    ShieldView(PegContext context) {
        super("shield-line");
        pegs = new PegStrip(context, (peg, slot) -> context.makeDraggable(peg));
        pegs.setId("secret");
        getChildren().addAll(shield, pegs, captionRoom);
        setAccessibleRole(AccessibleRole.TEXT);
    }

    void show(BoardState state, Spotlight lit) {
        Controls.mark(shield, "won", state.won());
        Spoken.say(this, Words.text("board.spokenSecret", state.caption(), Palette.spoken(state.secret())));
        if (!state.secret().contains(Face.HIDDEN)) {
            pegs.drop(state.secret(), slot -> Set.of());
            caption.setText(state.caption());
            return;
        }
        List<Optional<Fact>> supposed =
                IntStream.range(0, state.pegs()).mapToObj(lit::pencilledIn).toList();
        pegs.show(
                supposed.stream()
                        .map(fact -> fact.map(known -> state.palette().of(known.colour()))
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
