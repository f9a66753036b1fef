package mastermind.window.board.view;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;
import mastermind.rules.Feedback;
import mastermind.rules.RowIndex;
import mastermind.window.board.RowState;
import mastermind.window.parts.Face;
import mastermind.window.parts.Spotlight;
import mastermind.window.parts.Tone;
import mastermind.window.parts.view.ChanceBar;
import mastermind.window.parts.view.Controls;
import mastermind.window.parts.view.KeyCounts;
import mastermind.window.parts.view.KeyPegs;
import mastermind.window.parts.view.Peg;
import mastermind.window.parts.view.PegContext;
import mastermind.window.parts.view.PegStrip;
import mastermind.window.parts.view.ShrinkToFit;
import mastermind.window.parts.view.SlotMarks;
import mastermind.window.parts.view.Spoken;
import mastermind.wording.Words;
import org.kordamp.ikonli.feather.Feather;

/** This node shows a played row or a vacant one. Beside its key pegs stands what they mean, or a tag. */
final class RowView extends LineView {
    private final PegContext context;
    private final PegStrip pegs;
    private final KeyPegs keys;
    private final SlotMarks marks;
    private final KeyCounts counts = new KeyCounts();
    private final Label meaning = Controls.label("", "meaning");
    private final Label tag = Controls.label("", "tag");
    private final ChanceBar bar = new ChanceBar();
    private final ShrinkToFit meaningRoom = new ShrinkToFit(meaning);
    private final ShrinkToFit tagRoom = new ShrinkToFit(tag);
    private final Button more = Controls.iconic(new Button(), Feather.MORE_VERTICAL, "row.more");
    private List<Object> drawn = List.of();
    private RowIndex index = new RowIndex(0);

    RowView(PegContext context, RowGestures gestures) {
        super("row");
        this.context = context;
        pegs = new PegStrip(context, (peg, slot) -> {
            context.makeDraggable(peg);
            peg.setOnMouseClicked(event -> {
                if (event.getButton() == MouseButton.PRIMARY && event.isStillSincePress()) {
                    gestures.clickPeg(index, slot, peg);
                }
            });
            PegContext.onDrop(
                    peg, source -> gestures.drop(index, slot, source.face().colour()));
        });
        keys = new KeyPegs(hole -> gestures.clickKeys(index, 0, this));
        marks = new SlotMarks(slot -> gestures.clickKeys(index, slot, this));
        more.getStyleClass().add("more");
        more.setFocusTraversable(false);
        more.setVisible(false);
        more.setOnAction(event -> gestures.offerActions(index, -1, this));
        hoverProperty().addListener((property, old, hover) -> {
            more.setVisible(hover && !gestures.board().rows().actions(index).isEmpty());
            number.setVisible(!more.isVisible());
        });
        setOnContextMenuRequested(event ->
                gestures.offerActions(index, event.getTarget() instanceof Peg peg ? pegs.slotOf(peg) : -1, this));
        setOnMouseClicked(event -> gestures.board().rows().choose(index));
        getChildren().addAll(number, pegs, keys, marks);
        setAccessibleRole(AccessibleRole.TEXT);
    }

    void show(RowIndex row, Optional<RowState> state, int slots, Spotlight spotlight) {
        List<Object> wanted = List.of(row, state, slots, spotlight, line());
        if (wanted.equals(drawn)) {
            return;
        }
        drawn = wanted;
        index = row;

        // A vacant row has no use for these, and styling them would slow the start.
        if (state.isPresent() && more.getParent() == null) {
            getChildren().addAll(counts, meaningRoom, tagRoom, bar, more);
            applyCss();
            requestLayout();
        }

        number.setText(String.valueOf(row.value() + 1));
        boolean lit = spotlight.rows().contains(row);
        List<Face> faces = state.map(RowState::pegs).orElse(Collections.nCopies(slots, Face.EMPTY));
        pegs.show(
                faces,
                slot -> state.isEmpty()
                        ? Set.of()
                        : spotlight.marksOn(row, slot, faces.get(slot).colour()));
        Optional<Feedback> feedback = state.flatMap(RowState::feedback);
        if (!line().compact()) {
            keys.show(slots, feedback);
        }
        marks.show(line().marked() ? slots : 0, feedback, -1);
        marks.setVisible(line().marked());
        feedback.ifPresent(counts::show);
        Optional<RowState.Tag> tagged = state.flatMap(RowState::tag);
        tag.setText(tagged.map(line().compact() ? RowState.Tag::brief : RowState.Tag::text)
                .orElse(""));
        OptionalDouble chance = tagged.map(RowState.Tag::chance).orElse(OptionalDouble.empty());
        chance.ifPresent(bar::show);
        Controls.mark(tag, "chance", chance.isPresent());
        Controls.mark(
                tag,
                Tone.values(),
                tagged.map(shownTag -> Set.of(shownTag.tone())).orElse(Set.of()));
        meaning.setText(state.map(played -> String.join("\n", played.meaning())).orElse(""));
        keys.setVisible(!line().compact() && !line().marked());
        counts.setVisible(line().compact() && feedback.isPresent());
        meaningRoom.setVisible(!line().compact() && tagged.isEmpty());
        if (tagRoom.isVisible() != tagged.isPresent() || bar.isVisible() != chance.isPresent()) {
            requestLayout();
        }
        bar.setVisible(chance.isPresent());
        tagRoom.setVisible(tagged.isPresent());
        Controls.mark(this, RowState.Mark.values(), state.map(RowState::marks).orElse(Set.of()));
        Controls.mark(this, "lit", lit);
        Spoken.say(this, state.map(RowState::spokenText).orElse(Words.text("row.spokenVacant", row.value() + 1)));
    }

    /** Lets the key pegs appear one by one, for a row that has just been scored. */
    void revealKeys() {
        keys.appear(context);
    }

    @Override
    protected void layoutChildren() {
        layOutPegs(pegs, keys, marks);
        double em = line().em();
        double side = line().side() + em / 4;
        double afterCounts = line().compact() ? side + 4.5 * em : side;
        placeMidway(more, em / 4, line().number(), 2 * em);
        placeMidway(counts, side + em / 6, afterCounts, 2 * em);
        placeMidway(meaningRoom, side, right(), 3 * em);
        if (bar.isVisible()) {
            double width = Math.max(0, Math.min(right() - afterCounts, 8.5 * em));
            Controls.place(tagRoom, afterCounts, getHeight() / 2 - em, width, 1.3 * em);
            Controls.place(bar, afterCounts, getHeight() / 2 + 0.4 * em, width, 0.4 * em);
        } else {
            placeMidway(tagRoom, afterCounts, right(), 3 * em);
        }
    }
}
