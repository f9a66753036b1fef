package mastermind.rules;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** The rules that a game is played under. {@code feedback} is what a guess earns; a row may still be known less fully. */
public record Rules(int pegs, int colours, boolean repeats, FeedbackKind feedback) {
    public static final int MAX_PEGS = 16;
    public static final int MAX_COLOURS = 100;
    public static final Rules CLASSIC = new Rules(4, 6);

    public Rules {
        if (pegs < 1 || pegs > MAX_PEGS || colours < 1 || colours > MAX_COLOURS || (!repeats && colours < pegs)) {
            throw new IllegalArgumentException("no such board: " + pegs + " pegs, " + colours + " colours");
        }
        if (feedback == FeedbackKind.UNKNOWN) {
            throw new IllegalArgumentException("a guess must earn some feedback");
        }
    }

    /** A board on which a guess earns both counts. */
    public Rules(int pegs, int colours, boolean repeats) {
        this(pegs, colours, repeats, FeedbackKind.WHOLE);
    }

    /** A board on which a colour may repeat. */
    public Rules(int pegs, int colours) {
        this(pegs, colours, true);
    }

    /** How many codes exist. 10 pegs of 100 colours already overflow a {@code long}. */
    public BigInteger codeCount() {
        BigInteger count = BigInteger.ONE;
        for (int slot = 0; slot < pegs; slot++) {
            count = count.multiply(BigInteger.valueOf(repeats ? colours : colours - slot));
        }
        return count;
    }

    public boolean hasAtMost(long codes) {
        return codeCount().compareTo(BigInteger.valueOf(codes)) <= 0;
    }

    public boolean allows(Code code) {
        for (int slot = 0; slot < code.pegs(); slot++) {
            int colour = code.colourAt(slot);
            if (colour >= colours || (!repeats && code.count(colour) > 1)) {
                return false;
            }
        }
        return code.pegs() == pegs;
    }

    /** Throws unless the board allows the code. */
    public void require(Code code) {
        if (!allows(code)) {
            throw new IllegalArgumentException(code + " is no code on " + this);
        }
    }

    public Score win() {
        return new Score(pegs, 0);
    }

    public Rules withColours(int changed) {
        return new Rules(pegs, changed, repeats, feedback);
    }

    /** What the code-maker says of a score. A win is always told, though a total alone would not show it. */
    public Feedback told(Score score) {
        return (feedback == FeedbackKind.TOTAL && score.equals(win()) ? FeedbackKind.BLACK : feedback).of(score);
    }

    /** Every score with no more key pegs than slots, whether or not a code can earn it. */
    public List<Score> scores() {
        List<Score> scores = new ArrayList<>();
        for (int black = 0; black <= pegs; black++) {
            for (int white = 0; black + white <= pegs; white++) {
                scores.add(new Score(black, white));
            }
        }
        return List.copyOf(scores);
    }

    /** Seeds deal secrets through this, so the draws and their order must stay as they are. */
    public Code randomCode(Random random) {
        List<Integer> drawn = new ArrayList<>();
        while (drawn.size() < pegs) {
            int colour = random.nextInt(colours);
            if (repeats || !drawn.contains(colour)) {
                drawn.add(colour);
            }
        }
        return Code.of(drawn.stream().mapToInt(colour -> colour).toArray());
    }
}
