package mastermind.ui.parts;

import java.util.List;
import mastermind.presenter.state.Face;

/** The size of the pegs in one line, and the gap between them. Pegs that carry words are wider than they are tall. */
public record PegSize(double width, double height, double gap) {
    private static final int LONGEST_ROUND_LABEL = 3;
    private static final double WORD_ASPECT = 1.7;
    private static final double LEAST_WIDTH = 14;
    private static final double LEAST_GAP_SHARE = 0.08;
    private static final double MOST_GAP_SHARE = 0.36;

    /** The size for pegs of this height from this palette, where room is no object. */
    public static PegSize natural(List<Face> palette, double height) {
        boolean words = palette.stream().anyMatch(face -> face.label().length() > LONGEST_ROUND_LABEL);
        return new PegSize(Math.floor(height * (words ? WORD_ASPECT : 1)), height, Math.floor(height * MOST_GAP_SHARE));
    }

    /** What so many pegs must shrink to in this room. The gaps close first, and then the pegs get smaller. */
    public PegSize within(int count, double room) {
        double fitting = Math.floor(room / (count + LEAST_GAP_SHARE * (count - 1)));
        double narrowed = Math.max(LEAST_WIDTH, Math.min(width, fitting));
        double spare = Math.floor((room - count * narrowed) / Math.max(1, count - 1));
        return new PegSize(narrowed, Math.min(height, narrowed), Math.max(1, Math.min(gap, spare)));
    }

    public PegSize withGap(double changed) {
        return new PegSize(width, height, changed);
    }

    /** The width of a line of so many pegs. */
    public double span(int count) {
        return count * (width + gap) - gap;
    }
}
