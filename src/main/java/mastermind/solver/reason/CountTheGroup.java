package mastermind.solver.reason;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Fact;

/**
 * This technique starts from one or two rows whose unmatched pegs of the code must come from a small group of colours,
 * as in "the other two pegs are 5 or 6". Whichever colours of the group they have, they earn some key pegs in a further
 * row. That may leave no key peg for the further row's other pegs.
 */
final class CountTheGroup {
    private static final int MOST_COLOURS = 4;

    /**
     * Only this many rows, the first that have key pegs, are considered, because a step may combine any three of them.
     */
    private static final int MOST_ROWS = 12;

    private final Situation now;
    private final Known known;
    private final List<ScoredRow> rows;
    private final int matched;

    /** For each colour, this holds how many of the code's pegs that the rows do not match may have that colour. */
    private final int[] room;

    /** These are the known facts that keep a colour out of the group. The step cites them. */
    private final List<Fact> limits = new ArrayList<>();

    private CountTheGroup(Situation now, List<ScoredRow> rows) {
        this.now = now;
        this.rows = rows;
        known = now.known;
        matched = rows.stream().mapToInt(row -> row.keys).sum();
        room = known.colours().map(this::roomFor).toArray();
    }

    static Stream<Step> in(Situation now) {
        List<ScoredRow> rows =
                now.rows.stream().filter(row -> row.keys > 0).limit(MOST_ROWS).toList();
        Stream<List<ScoredRow>> sources = IntStream.range(0, rows.size())
                .boxed()
                .flatMap(later -> Stream.concat(
                        Stream.of(List.of(rows.get(later))),
                        rows.stream().limit(later).map(earlier -> List.of(earlier, rows.get(later)))));
        return sources.filter(some -> some.stream().mapToInt(row -> row.keys).sum() < now.rules.pegs())
                .map(some -> new CountTheGroup(now, some))
                .filter(group -> group.colours().count() > 1 && group.colours().count() <= MOST_COLOURS)
                .flatMap(group -> rows.stream()
                        .filter(row -> row.hasOpenKeys() && !group.rows.contains(row))
                        .flatMap(row -> group.against(row).stream()));
    }

    /**
     * Returns how many unmatched pegs may have the colour, and records in {@link #limits} any fact that is needed to
     * rule it out. A row with fewer key pegs than copies of the colour matches every copy that the code has, so the
     * answer is then 0.
     */
    private int roomFor(int colour) {
        int covered = 0;
        for (ScoredRow row : rows) {
            if (row.copies(colour) > row.keys) {
                return 0;
            }
            covered = Math.max(covered, row.copies(colour));
        }
        if (known.most(colour) <= covered) {
            limits.add(Fact.atMost(colour, covered));
            return 0;
        }
        return now.rules.mostCopies() - covered;
    }

    private IntStream colours() {
        return known.colours().filter(colour -> room[colour] > 0);
    }

    private Optional<Step> against(ScoredRow row) {
        int others = now.rules.pegs() - matched;
        int outside = Slots.where(now.rules.pegs(), slot -> room[row.colour(slot)] == 0);
        int sure = outside & row.sureKeys;
        int earned = leastEarned(row, others);
        int left = row.keys - Slots.count(sure) - earned;
        if (earned == 0 || earned > others || left > 0) {
            return Optional.empty();
        }
        Argument argument = now.argue(
                        Technique.COUNT_THE_GROUP,
                        Stream.concat(rows.stream(), Stream.of(row)).toList())
                .using(limits.stream())
                .using(row.earning(sure))
                .say(
                        Form.OTHERS_ARE_AMONG,
                        Term.rows(rows),
                        Term.number(matched),
                        Term.number(others),
                        Term.alternatives(colours()))
                .say(Form.GROUP_EARNS, Term.row(row), Term.number(earned))
                .sayIf(sure != 0, Form.THESE_EARN_TOO, row.pegs(sure), Term.number(Slots.count(sure)));
        return left < 0
                ? argument.say(Form.IT_HAS_FEWER, Term.number(row.keys)).contradiction()
                : argument.say(Form.IT_HAS_NO_MORE).gives(row.notEarning(outside & ~sure));
    }

    /**
     * Returns the fewest key pegs that {@code pegs} pegs from the group earn in the row, whichever colours they have.
     * The result is greater than {@code pegs} if the group cannot supply that many.
     */
    private int leastEarned(ScoredRow row, int pegs) {
        int[] least = new int[pegs + 1];
        Arrays.fill(least, 1, pegs + 1, pegs + 1);
        colours().forEach(colour -> {
            for (int all = pegs; all > 0; all--) {
                for (int own = 1; own <= Math.min(all, room[colour]); own++) {
                    least[all] = Math.min(least[all], least[all - own] + Math.min(own, row.copies(colour)));
                }
            }
        });
        return least[pegs];
    }
}
