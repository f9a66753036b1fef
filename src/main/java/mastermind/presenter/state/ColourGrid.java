package mastermind.presenter.state;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import mastermind.game.Notes;
import mastermind.wording.Words;

/** A mark for each colour in each slot, and in the code as a whole: the player's notes, or what the solver knows. */
public record ColourGrid(int slots, List<Face> colours, Map<Place, PegMark> marks, Map<Place, Share> shares) {
    /** Of the codes that fit, from 0 to 1. */
    public record Share(double value, String text) {}

    public record Place(int slot, int colour) {}

    public static final int ANY_SLOT = Notes.ANY_SLOT;

    public ColourGrid {
        marks = Map.copyOf(marks);
    }

    /** A colour that is crossed out of the code is crossed out of every slot that has no mark of its own. */
    public Optional<PegMark> markAt(Place place) {
        return Optional.ofNullable(marks.get(place))
                .or(() -> Optional.ofNullable(marks.get(new Place(ANY_SLOT, place.colour())))
                        .filter(PegMark.CROSSED::equals));
    }

    public static String title(int slot) {
        return slot == ANY_SLOT ? Words.text("grid.anySlot") : Words.text("grid.slot", slot + 1);
    }

    public String spokenAt(Place place) {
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
