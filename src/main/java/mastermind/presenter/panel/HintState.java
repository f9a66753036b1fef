package mastermind.presenter.panel;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import mastermind.presenter.state.Face;
import mastermind.rules.Code;
import mastermind.wording.Words;

/** The hints that the player may see. A text is empty, and a part absent, where it is hidden or not yet known. */
public record HintState(
        String count,
        String deduction,
        Optional<Offer> smallest,
        Optional<Offer> best,
        boolean usable,
        List<Point> chart,
        Optional<Grid> grid) {
    /** A code to try. While it is being worked out there is no code, and the pegs are holes. */
    public record Offer(Optional<Code> code, List<Face> pegs, String why) {}

    /** The codes left after so many rows, as a power of ten. */
    public record Point(int rows, double magnitude, boolean exact) {}

    /** A line for each colour, with the slots that may still hold it. */
    public record Grid(String summary, int slots, List<GridLine> lines) {}

    public record GridLine(Face face, List<Boolean> slots, boolean certain) {
        public boolean isOut() {
            return !slots.contains(true);
        }

        public String spokenText() {
            List<String> open = IntStream.range(0, slots.size())
                    .filter(slots::get)
                    .mapToObj(slot -> String.valueOf(slot + 1))
                    .toList();
            return isOut()
                    ? Words.text("known.out", face.name())
                    : Words.text(
                            certain ? "known.certain" : "known.open",
                            face.name(),
                            open.size(),
                            Words.alternatives(open));
        }
    }
}
