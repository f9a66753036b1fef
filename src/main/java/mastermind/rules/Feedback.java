package mastermind.rules;

import java.util.List;

/** What was said of a guess, true or not. It is whole if it states the blacks and the total, and so one {@link Score}. */
public record Feedback(List<Tally> tallies) {
    public static final Feedback NONE = of(Score.NONE);

    public Feedback {
        tallies = List.copyOf(tallies);
        for (int at = 1; at < tallies.size(); at++) {
            Tally earlier = tallies.get(at - 1);
            Tally later = tallies.get(at);
            if (earlier.kind().compareTo(later.kind()) >= 0 || earlier.keys() > later.keys()) {
                throw new IllegalArgumentException("no such feedback: " + tallies);
            }
        }
    }

    public static Feedback of(int black, int white) {
        return of(new Score(black, white));
    }

    public static Feedback of(Score score) {
        return FeedbackKind.WHOLE.of(score);
    }

    public boolean admits(Score score) {
        for (Tally tally : tallies) {
            if (tally.kind().in(score) != tally.keys()) {
                return false;
            }
        }
        return true;
    }

    public boolean isWhole() {
        return tallies.size() == Tally.Kind.values().length;
    }

    public FeedbackKind kind() {
        if (tallies.size() != 1) {
            return isWhole() ? FeedbackKind.WHOLE : FeedbackKind.UNKNOWN;
        }
        return tallies.get(0).kind() == Tally.Kind.BLACK ? FeedbackKind.BLACK : FeedbackKind.TOTAL;
    }

    /** The one score that a whole feedback admits. */
    public Score keyPegs() {
        if (!isWhole()) {
            throw new IllegalStateException("known only in part: " + tallies);
        }
        return counts();
    }

    /** A score of which its {@link #kind} says just this. A single count, of whichever kind, stands as the blacks. */
    public Score counts() {
        int first = tallies.isEmpty() ? 0 : tallies.get(0).keys();
        return new Score(first, isWhole() ? tallies.get(1).keys() - first : 0);
    }

    /** What this feedback would have been for that score: the same kinds of count, put right. */
    public Feedback correctedTo(Score score) {
        return kind().of(score);
    }

    /** Whether some count that both state differs. */
    public boolean disagreesWith(Feedback other) {
        return tallies.stream().anyMatch(tally -> other.kind().states(tally.kind()) && !other.tallies.contains(tally));
    }

    /** The fewest key pegs that must be added, removed or recoloured for this feedback to admit the score. */
    public int distanceTo(Score score) {
        return isWhole()
                ? keyPegs().distanceTo(score)
                : tallies.stream()
                        .mapToInt(tally -> Math.abs(tally.keys() - tally.kind().in(score)))
                        .sum();
    }
}
