package mastermind.window.parts;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mastermind.rules.Feedback;
import mastermind.rules.Rules;
import mastermind.strategy.Split;
import mastermind.wording.Words;

/**
 * This class draws how a guess splits the codes: a pillar for each score that it could get, as high as the number of
 * codes that it would leave.
 */
public final class SplitPicture {
    /** So many pillars fit on a card. Marks and longer scores are wider, and only half as many of those fit. */
    private static final int MOST_PILLARS = 9;

    private static final int MOST_PEGS_FOR_SMALL_SCORES = 4;

    private SplitPicture() {}

    /**
     * Draws the largest parts, and lights that of the score that was given. A pillar of {@code tallest} codes has the
     * full height.
     */
    public static Part of(Split split, Optional<Feedback> given, int tallest, Rules rules) {
        int most = rules.hasMarks() || rules.pegs() > MOST_PEGS_FOR_SMALL_SCORES ? MOST_PILLARS / 2 : MOST_PILLARS;
        List<Part> pillars = new ArrayList<>();
        split.sizes().entrySet().stream()
                .sorted(Map.Entry.<Feedback, Integer>comparingByValue().reversed())
                .forEach(part -> {
                    boolean lit = given.equals(Optional.of(part.getKey()));
                    if (lit || pillars.size() < most - 1) {
                        String size = split.exact()
                                ? Words.text("count.number", part.getValue())
                                : "~" + Words.text("chance.percent", part.getValue() / (double) split.codes());
                        pillars.add(CardWriter.column(
                                CardWriter.muted(size),
                                new Part.Pillar(part.getValue() / (double) tallest, lit),
                                new Part.Keys(part.getKey(), rules.pegs())));
                    }
                });
        if (pillars.size() < split.sizes().size()) {
            pillars.add(CardWriter.column(CardWriter.muted("…")));
        }
        return new Part.Group(Part.Group.Layout.LINE, "split", pillars);
    }
}
