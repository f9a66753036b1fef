package mastermind.presenter.state;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import mastermind.game.Notes;
import mastermind.wording.Words;

/** A mark for each colour in each slot, and in the code as a whole: the player's notes, or what the solver knows. */
public record ColourGrid(int slots, List<Face> colours, Map<Notes.Cell, PegMark> marks, Map<Notes.Cell, Share> shares) {
    /** Of the codes that fit, from 0 to 1. */
    public record Share(double value, String text) {}

    public ColourGrid {
        marks = Map.copyOf(marks);
    }

    /** A colour that is crossed out of the code is crossed out of every slot that has no mark of its own. */
    public Optional<PegMark> markAt(Notes.Cell place) {
        return Optional.ofNullable(marks.get(place))
                .or(() -> Optional.ofNullable(marks.get(new Notes.Cell(Notes.ANY_SLOT, place.colour())))
                        .filter(PegMark.CROSSED::equals));
    }

    public static String title(int slot) {
        return slot == Notes.ANY_SLOT ? Words.text("grid.anySlot") : Words.text("grid.slot", slot + 1);
    }

    public String spokenAt(Notes.Cell place) {
        String key = markAt(place)
                .map(mark -> mark == PegMark.SURE ? "grid.sure" : "grid.crossed")
                .orElse("grid.open");
        String spoken =
                Words.text(key, title(place.slot()), colours.get(place.colour()).name());
        return Optional.ofNullable(shares.get(place))
                .map(share -> Words.text("grid.share", spoken, share.text()))
                .orElse(spoken);
    }
}
