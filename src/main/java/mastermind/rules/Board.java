package mastermind.rules;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** The rules that a game is played under. */
public record Board(int pegs, int colours, boolean repeats) {
    public static final int MAX_PEGS = 16;
    public static final int MAX_COLOURS = 100;
    public static final Board CLASSIC = new Board(4, 6);

    public Board {
        if (pegs < 1 || pegs > MAX_PEGS || colours < 1 || colours > MAX_COLOURS || (!repeats && colours < pegs)) {
            throw new IllegalArgumentException("no such board: " + pegs + " pegs, " + colours + " colours");
        }
    }

    /** A board on which a colour may repeat. */
    public Board(int pegs, int colours) {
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
        return code.pegs() == pegs
                && code.colours().allMatch(colour -> colour < colours)
                && (repeats || code.repeatedColour().isEmpty());
    }

    public Feedback win() {
        return new Feedback(pegs, 0);
    }

    /** Every feedback with no more key pegs than slots, whether or not a code can earn it. */
    public List<Feedback> feedbacks() {
        List<Feedback> feedbacks = new ArrayList<>();
        for (int black = 0; black <= pegs; black++) {
            for (int white = 0; black + white <= pegs; white++) {
                feedbacks.add(new Feedback(black, white));
            }
        }
        return List.copyOf(feedbacks);
    }

    public Code randomCode(Random random) {
        IntStream draws = IntStream.generate(() -> random.nextInt(colours));
        return Code.of((repeats ? draws : draws.distinct()).limit(pegs).toArray());
    }
}
