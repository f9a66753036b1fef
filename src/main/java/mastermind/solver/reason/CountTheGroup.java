package mastermind.solver.reason;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Fact;

/**
 * What one or two rows do not match of the code must come from a group of colours: "the other two pegs are 5 or 6". Whichever
 * they are, they earn key pegs in a further row, and may leave none for its other pegs.
 */
final class CountTheGroup {
    private static final int MOST_COLOURS = 4;

    /** Three rows are taken together only among so many. */
    private static final int MOST_ROWS = 12;

    private final Situation now;
    private final Known known;
    private final List<ScoredRow> rows;
    private final int matched;

    /** For each colour, how many of the pegs that the rows do not match may have it. */
    private final int[] room;

    /** Those facts that keep a colour out of the group. */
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

    /** A row with fewer key pegs than copies of a colour matches every copy that the code has. */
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
                        Term.pegCount(matched),
                        Term.number(others),
                        Term.alternatives(colours()),
                        Term.plain(rows.size()),
                        Term.plain(others))
                .say(Form.GROUP_EARNS, Term.row(row), Term.keys(earned))
                .sayIf(sure != 0, Form.THESE_EARN_TOO, row.pegs(sure), Term.number(Slots.count(sure)));
        return left < 0
                ? argument.say(Form.IT_HAS_FEWER, Term.keys(row.keys)).contradiction()
                : argument.say(Form.IT_HAS_NO_MORE).gives(row.notEarning(outside & ~sure));
    }

    /** By so many pegs of the group, whichever they are. More than their number if the group has too few. */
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
