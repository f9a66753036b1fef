package mastermind.solver.candidates;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.solver.search.Budget;
import mastermind.solver.search.Search;
import mastermind.solver.search.Survey;

/**
 * This class samples the codes of a position that allows lies. It surveys the trusted rows of each
 * {@link DoubtedRows.Doubt}, and weights the draws so that their expected sum is the number of allowed codes.
 */
final class LieSurvey {
    /**
     * Once this many doubts are kept, further ones are kept without being narrowed. More of their draws are then thrown
     * away, because they have too many wrong rows.
     */
    private static final int MOST_DOUBTS = 5000;

    private static final int MOST_PEGS_FOR_QUICK_SURVEYS = 10;

    private static final int DOUBTS_SURVEYED = 100;
    private static final int TOTAL_WIDTH = 1600;
    private static final int STEPS_FOR_MORE_DRAWS = 50_000;

    private final Position position;

    private final Budget budget;
    private final Random random;

    /**
     * Every allowed code fits the trusted rows of at least one of these doubts. The trusted rows of each doubt have
     * some code, though the position may not allow that code.
     */
    private final List<DoubtedRows.Doubt> doubts = new ArrayList<>();

    private final Map<Set<Integer>, Long> holders = new HashMap<>();

    LieSurvey(Position position, long seed, Budget budget) {
        this.position = position;

        this.budget = budget;
        random = new Random(seed);
        DoubtedRows.walk(position, doubt -> {
            boolean empty = Search.anyCode(doubt.trusted(), budget).isEmpty();
            boolean kept = !empty && (doubt.narrowest() || doubts.size() >= MOST_DOUBTS);
            if (kept) {
                doubts.add(doubt);
            }
            return empty || kept;
        });
    }

    /**
     * Returns the draws of as many passes as a large sample needs, within a limit on steps. It adds the
     * {@link #witnesses}, so that a set of wrong rows is represented even if every draw missed it.
     */
    List<Survey.Draw> ample() {
        List<Survey.Draw> found = new ArrayList<>();
        long lastStep = budget.steps() + STEPS_FOR_MORE_DRAWS;
        int passes = 0;
        // Where few rows are trusted, a pass has little to branch on, and draws only a few codes.
        do {
            found.addAll(run(DOUBTS_SURVEYED, TOTAL_WIDTH / Math.min(DOUBTS_SURVEYED, doubts.size())));
            passes++;
        } while (found.size() < TOTAL_WIDTH && budget.steps() < lastStep);
        double share = 1.0 / passes;
        return Stream.concat(
                        found.stream().map(draw -> new Survey.Draw(draw.code(), draw.weight() * share)), witnesses())
                .toList();
    }

    /**
     * Makes one independent pass over a random choice of the doubts, and returns its draws. It may find nothing
     * although codes exist.
     */
    List<Survey.Draw> run(int mostDoubts, int width) {
        Collections.shuffle(doubts, random);
        int taken = Math.min(mostDoubts, doubts.size());
        return doubts.subList(0, taken).stream()
                .flatMap(doubt -> survey(doubt.trusted()).run(width).stream())
                .filter(draw -> position.allows(draw.code()))
                .map(draw -> new Survey.Draw(draw.code(), draw.weight() * doubts.size() / taken / holders(draw.code())))
                .toList();
    }

    private Survey survey(Position trusted) {
        return trusted.rules().pegs() > MOST_PEGS_FOR_QUICK_SURVEYS
                ? Survey.fitted(trusted, random, budget)
                : new Survey(trusted, random, budget);
    }

    /**
     * Returns one code of weight 1 for each doubt, up to a limit. A doubt is passed over if the position does not allow
     * the code that was found for it.
     */
    private Stream<Survey.Draw> witnesses() {
        return doubts.stream()
                .flatMap(doubt -> Search.anyCode(doubt.trusted(), budget).stream())
                .filter(position::allows)
                .limit(DOUBTS_SURVEYED)
                .map(code -> new Survey.Draw(code, 1));
    }

    /**
     * Returns the number of doubts from which the code can be drawn. Its weight is divided by that number, so that it
     * is counted only once.
     */
    private long holders(Code code) {
        return holders.computeIfAbsent(
                position.wrongRows(code).keySet(),
                wrong -> doubts.stream()
                        .filter(doubt -> wrong.stream().allMatch(doubt.rows()::get))
                        .count());
    }
}
