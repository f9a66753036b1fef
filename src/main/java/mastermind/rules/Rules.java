package mastermind.rules;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;

/**
 * The rules that a game is played under.
 *
 * @param feedback how much of a score is told. A row may still be known less fully
 * @param tries the rows that the breaker has, if they are limited
 */
public record Rules(int pegs, int colours, boolean repeats, Scoring scoring, FeedbackKind feedback, OptionalInt tries) {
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
        if (tries.isPresent() && (tries.getAsInt() < 1 || tries.getAsInt() > Position.MAX_ROWS)) {
            throw new IllegalArgumentException("no such number of tries: " + tries);
        }
    }

    /** With the standard scoring, and no limit on the tries. */
    public Rules(int pegs, int colours, boolean repeats, FeedbackKind feedback) {
        this(pegs, colours, repeats, Scoring.STANDARD, feedback, OptionalInt.empty());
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
        return new Rules(pegs, changed, repeats, scoring, feedback, tries);
    }

    public Rules withRepeats(boolean changed) {
        return new Rules(pegs, colours, changed, scoring, feedback, tries);
    }

    public Rules withTries(OptionalInt changed) {
        return new Rules(pegs, colours, repeats, scoring, feedback, changed);
    }

    /** The same with no limit on the tries. Boards are named, and results compared, by this. */
    public Rules board() {
        return withTries(OptionalInt.empty());
    }

    /** What the code-maker says of a guess, if honest. */
    public Feedback answer(Code secret, Code guess) {
        return told(scoring.score(secret, guess));
    }

    /** What the clue would have said, if it were true of this secret. */
    public Feedback due(Clue clue, Code secret) {
        return retold(clue, scoring.score(secret, clue.guess()));
    }

    /** The score in the counts that the clue states. Under a rule of totals a win is told apart, so a full total is no win. */
    public Feedback retold(Clue clue, Score score) {
        FeedbackKind kind = clue.feedback().kind();
        return feedback == FeedbackKind.TOTAL && (kind == feedback || clue.claimsWin()) ? told(score) : kind.of(score);
    }

    public boolean fits(Clue clue, Code secret) {
        return due(clue, secret).equals(clue.feedback());
    }

    /** Whether the clue is a full total under a rule of totals: its guess has every colour right, and did not win. */
    public boolean isFullTotalWithoutWin(Clue clue) {
        return clue.feedback().admits(win()) && !fits(clue, clue.guess());
    }

    /** The secrets that would earn this guess each feedback, in their order. */
    public Map<Feedback, List<Code>> divide(Code guess, List<Code> secrets) {
        Map<Feedback, List<Code>> parts = new LinkedHashMap<>();
        for (Code secret : secrets) {
            parts.computeIfAbsent(answer(secret, guess), first -> new ArrayList<>())
                    .add(secret);
        }
        return parts;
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
