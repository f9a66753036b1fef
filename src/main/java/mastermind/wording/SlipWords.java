package mastermind.wording;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.rules.Position;
import mastermind.solver.lies.SlipRanking;

/** This record puts the likely causes of a contradiction in words. No chance is ever given as a certainty. */
public record SlipWords(SlipRanking ranking, Names names) {
    /** At most this many causes are named. */
    public static final int MOST_CAUSES = 10;

    private static final double LEAST_SHOWN = 0.005;

    public static String percent(double chance) {
        if (chance < LEAST_SHOWN || chance >= 1 - LEAST_SHOWN) {
            return Words.text(chance < LEAST_SHOWN ? "chance.slight" : "chance.nearlySure");
        }
        return Words.text("chance.percent", chance);
    }

    /**
     * Returns the sentence that says how many rows must be wrong. It takes any number from 1, even one above
     * {@link Position#MAX_LIES}.
     */
    public static String fewest(int rows) {
        return rows > Position.MAX_LIES
                ? Words.text("slip.tooMany", Position.MAX_LIES)
                : Words.text("slip.fewest", rows);
    }

    /** Returns how many rows must be wrong and, if the chances allow for more, why they do. */
    private String fewest() {
        boolean widened =
                ranking.causes().stream().anyMatch(cause -> cause.repairs().size() > ranking.fewest());
        return Words.sentences(fewest(ranking.fewest()), widened ? Words.text("slip.onlyAMissedWin") : "");
    }

    /** Returns the whole ranking as lines of text, for a reader who does not have the board. */
    public List<String> all() {
        List<String> lines = new ArrayList<>(List.of(fewest()));
        ranking.causes().stream().limit(MOST_CAUSES).map(this::cause).forEach(lines::add);
        ranking.ruleFixes().forEach(fix -> lines.add(fix(fix)));
        if (lines.size() > 1) {
            lines.add(Words.text("slip.model"));
        }
        return lines;
    }

    public String chance(double chance) {
        boolean marked = ranking.sampled() && chance >= LEAST_SHOWN && chance < 1 - LEAST_SHOWN;
        return (marked ? "~" : "") + percent(chance);
    }

    /** Returns the heading of a cause, such as "Row 1, 58% suspect". */
    public String heading(SlipRanking.Cause cause) {
        return Words.text("slip.heading", names.rows(cause.rows()), chance(cause.chance()));
    }

    /** Returns why a change of the rules fits, and how likely it is. */
    public String fix(SlipRanking.Fix fix) {
        return Words.sentences(names.reason(fix.fix()), Words.text("slip.chance", chance(fix.chance())));
    }

    private String cause(SlipRanking.Cause cause) {
        Stream<String> repairs = cause.repairs().stream()
                .flatMap(repair -> Stream.of(
                        Words.text("slip.repair", names.number(repair.row()), names.feedback(repair.truth())),
                        names.words().textOf("slip.kind", repair.slip())));
        return Words.sentences(heading(cause), repairs.collect(Collectors.joining(" ")));
    }
}
