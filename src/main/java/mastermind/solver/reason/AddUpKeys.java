package mastermind.solver.reason;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Fact;

/**
 * This technique adds up the key pegs of some rows. Each key peg stands for a peg of the code, and the code has a fixed
 * number of pegs. Rows that account for all of them leave no room for any other colour. If the rows account for only a
 * few, the rest must come from pegs that the rows do not have.
 */
final class AddUpKeys {
    private final Situation now;
    private final Known known;
    private final List<ScoredRow> rows;
    private final int keys;

    /** For each colour, this holds the most copies that any one of the rows has. */
    private final int[] covered;

    /**
     * These are the slots of the first row whose pegs the second row has too. The set is empty unless there are exactly
     * two rows, because a larger group shares no peg that can earn a key peg.
     */
    private final int shared;

    private AddUpKeys(Situation now, List<ScoredRow> rows) {
        this.now = now;
        this.rows = rows;
        known = now.known;
        covered = new int[now.rules.colours()];
        int sum = 0;
        for (ScoredRow row : rows) {
            sum += row.keys;
            for (int slot = 0; slot < now.rules.pegs(); slot++) {
                covered[row.colour(slot)] = Math.max(covered[row.colour(slot)], row.copies(row.colour(slot)));
            }
        }
        keys = sum;
        shared = rows.size() == 2 ? common(rows.get(0), rows.get(1)) : 0;
    }

    /**
     * Returns the steps that use at most one row. The step that uses no row counts only the pegs that the code is known
     * to have, or can still have.
     */
    static Stream<Step> ofOneRow(Situation now) {
        return Stream.concat(
                        Stream.of(List.<ScoredRow>of()),
                        now.rows.stream().filter(AddUpKeys::hasKeys).map(List::of))
                .flatMap(rows -> new AddUpKeys(now, rows).step().stream());
    }

    static Stream<Step> ofSeveralRows(Situation now) {
        return Stream.concat(
                now.fromPairs(AddUpKeys::hasKeys, (one, other) -> new AddUpKeys(now, List.of(one, other)).step()),
                now.groups(AddUpKeys::hasKeys, (one, other) -> (common(one, other) & one.possibleKeys) == 0)
                        .flatMap(rows -> new AddUpKeys(now, rows).step().stream()));
    }

    private static int common(ScoredRow one, ScoredRow other) {
        return one.all & ~one.pegsBeyond(other);
    }

    private static boolean hasKeys(ScoredRow row) {
        return row.hasOpenKeys() && row.keys > 0;
    }

    private Optional<Step> step() {
        return noRoomForOthers().or(this::othersAreNeeded);
    }

    private Optional<Step> noRoomForOthers() {
        int twice = shared == 0 ? 0 : shared & rows.get(0).possibleKeys;
        int matched = keys - Slots.count(twice);
        int total = matched;
        for (int colour = 0; colour < covered.length; colour++) {
            total += Math.max(0, known.least(colour) - covered[colour]);
        }
        int pegs = now.rules.pegs();
        if (total < pegs || (twice != 0 && matched <= Math.max(rows.get(0).keys, rows.get(1).keys))) {
            return Optional.empty();
        }
        Argument argument = argue().using(known.colours()
                .filter(colour -> known.least(colour) > covered[colour])
                .mapToObj(colour -> Fact.atLeast(colour, known.least(colour))));
        for (ScoredRow row : rows) {
            rows.stream()
                    .filter(other -> other.number > row.number)
                    .forEach(other -> argument.using(row.notEarning(common(row, other) & ~row.possibleKeys)));
        }
        Term others = beyondTheRows(known::least);
        if (twice != 0) {
            argument.say(
                    Form.SHARE_ONLY,
                    Term.rows(rows),
                    Term.number(keys),
                    rows.get(0).pegs(twice),
                    Term.number(matched));
        } else if (!rows.isEmpty()) {
            argument.say(
                    rows.size() == 1
                            ? Form.ROW_ACCOUNTS_FOR
                            : (shareAColour() ? Form.SHARE_NOTHING : Form.SHARE_NO_COLOUR),
                    Term.rows(rows),
                    Term.number(keys),
                    Term.number(keys));
        }
        argument.sayIf(total > matched, rows.isEmpty() ? Form.CODE_HAS : Form.CODE_ALSO_HAS, others);
        if (total > pegs) {
            return argument.say(
                            total > matched ? Form.MORE_THAN_THE_CODE : Form.THE_CODE_IS_SHORTER,
                            Term.number(total),
                            Term.number(pegs))
                    .contradiction();
        }
        return argument.say(Form.THE_WHOLE_CODE)
                .gives(Stream.concat(
                        twice == 0 ? Stream.of() : rows.get(0).earning(twice),
                        known.colours()
                                .mapToObj(colour ->
                                        Fact.atMost(colour, Math.max(covered[colour], known.least(colour))))));
    }

    private Optional<Step> othersAreNeeded() {
        int twice = shared == 0 ? 0 : shared & rows.get(0).sureKeys;
        int matched = keys - Slots.count(twice);
        int needed = now.rules.pegs() - matched;
        int available = 0;
        int sources = 0;
        int source = 0;
        for (int colour = 0; colour < covered.length; colour++) {
            if (known.most(colour) > covered[colour]) {
                available += known.most(colour) - covered[colour];
                sources++;
                source = colour;
            }
        }
        if (needed <= 0 || (available > needed && sources > 1)) {
            return Optional.empty();
        }
        int only = available > needed ? source : -1;
        Argument argument = argue().using(known.colours()
                        .filter(colour -> colour != only)
                        .mapToObj(colour -> Fact.atMost(colour, Math.max(covered[colour], known.most(colour)))))
                .sayIf(rows.isEmpty(), Form.CODE_NEEDS, Term.number(needed))
                .sayIf(rows.size() == 1, Form.ROW_LEAVES, Term.rows(rows), Term.number(keys), Term.number(needed))
                .sayIf(
                        rows.size() > 1 && twice == 0,
                        Form.ROWS_LEAVE,
                        Term.rows(rows),
                        Term.number(keys),
                        Term.number(needed));
        if (twice != 0) {
            argument.using(rows.get(0).earning(twice))
                    .say(
                            Form.ROWS_SHARE_AND_LEAVE,
                            Term.rows(rows),
                            Term.number(keys),
                            Term.number(needed),
                            rows.get(0).pegs(twice));
        }
        if (available < needed) {
            return argument.say(
                            available == 0 ? Form.NOTHING_IS_LEFT : Form.TOO_LITTLE_IS_LEFT,
                            beyondTheRows(known::most),
                            Term.number(available))
                    .contradiction();
        }
        return only >= 0
                ? argument.say(Form.ONLY_THIS_IS_LEFT, Term.colour(only))
                        .gives(Stream.of(Fact.atLeast(only, covered[only] + needed)))
                : argument.say(Form.ONLY_THIS_IS_LEFT, beyondTheRows(known::most))
                        .gives(known.colours()
                                .filter(colour -> known.most(colour) > covered[colour])
                                .mapToObj(colour -> Fact.atLeast(colour, known.most(colour))));
    }

    private Argument argue() {
        return now.argue(rows.size() > 1 ? Technique.ADD_UP_KEYS : Technique.FILL_THE_CODE, rows);
    }

    private boolean shareAColour() {
        return Arrays.stream(covered).sum() < rows.size() * now.rules.pegs();
    }

    private Term beyondTheRows(IntUnaryOperator copies) {
        return Term.pegs(known.colours()
                .flatMap(colour -> IntStream.range(covered[colour], copies.applyAsInt(colour))
                        .map(copy -> colour)));
    }
}
