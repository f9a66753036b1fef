package mastermind.solver.reason;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mastermind.rules.Clue;
import mastermind.rules.Clues;
import mastermind.rules.Score;
import mastermind.solver.MinimalRows;

/** Looks for a {@link Reason} in a conflict, the plainest kinds first. They all argue from whole said. */
public final class ReasonFinder {
    private final Clues clues;
    private final List<Integer> premises;
    private final int row;
    private final Clue clue;

    private ReasonFinder(Clues clues, List<Integer> conflict, int row) {
        this.clues = clues;
        this.row = row;
        premises = conflict.stream().filter(other -> other != row).toList();
        clue = clues.row(row);
    }

    public static Optional<Reason> find(Clues clues, List<Integer> conflict) {
        if (!clues.only(conflict).areWhole()) {
            return Optional.empty();
        }
        return Arrays.stream(Reason.Kind.values())
                .flatMap(kind -> conflict.stream()
                        .sorted(Comparator.reverseOrder())
                        .flatMap(row -> new ReasonFinder(clues, conflict, row).argue(kind).stream()))
                .findFirst();
    }

    private Optional<Reason> argue(Reason.Kind kind) {
        Score said = keyPegs(clue);
        Optional<Clue> only = premises.size() == 1 ? Optional.of(clues.row(premises.get(0))) : Optional.empty();
        int pegs = clues.board().pegs();
        return switch (kind) {
            case TOO_FEW_COLOURS -> tooFewColours();
            case FLAWED_ROW -> clue.flawOn(clues.board()).map(flaw -> reason(kind, 0, 0));
            case SAME_GUESS ->
                only.filter(other -> other.guess().equals(clue.guess())).map(other -> reason(kind, 0, 0));
            case SECRET_KNOWN -> only.filter(Clue::claimsWin).map(other -> reason(kind, 0, 0));
            case COLOURS_KNOWN ->
                only.filter(other -> keyPegs(other).total() == pegs)
                        .map(other -> reason(kind, said.total(), likeness(other).total()))
                        .filter(reason -> reason.claims() != reason.possible());
            case COLOURS_RULED_OUT -> coloursRuledOut();
            case TOO_MANY_PEGS -> tooManyPegs();
            case SLOTS_RULED_OUT -> slotsRuledOut();
            case BLACKS_TOO_FAR_APART ->
                only.flatMap(other -> excess(
                        kind,
                        said.black() - keyPegs(other).black(),
                        pegs - likeness(other).black()));
            case TOTALS_TOO_FAR_APART ->
                only.flatMap(other -> excess(
                        kind,
                        said.total() - keyPegs(other).total(),
                        pegs - likeness(other).total()));
        };
    }

    private Optional<Reason> tooFewColours() {
        List<Integer> rows = wholeConflict();
        int needed = clues.board().repeats() ? 1 : clues.board().pegs();
        int left = clues.board().colours() - coloursIn(rows).size();
        return scoreNothing(rows) && left < needed
                ? Optional.of(new Reason(Reason.Kind.TOO_FEW_COLOURS, rows, row, List.of(), needed, left))
                : Optional.empty();
    }

    private Optional<Reason> coloursRuledOut() {
        Set<Integer> out = coloursIn(premises);
        List<Integer> lost =
                clue.guess().colours().filter(out::contains).distinct().boxed().toList();
        int left = (int)
                clue.guess().colours().filter(colour -> !out.contains(colour)).count();
        int total = keyPegs(clue).total();
        return scoreNothing(premises) && total > left
                ? Optional.of(new Reason(Reason.Kind.COLOURS_RULED_OUT, premises, row, lost, total, left))
                : Optional.empty();
    }

    private Optional<Reason> tooManyPegs() {
        List<Integer> rows = wholeConflict();
        int separately =
                rows.stream().mapToInt(each -> coloursIn(List.of(each)).size()).sum();
        int needed = clues.only(rows).rows().stream()
                .mapToInt(each -> keyPegs(each).total())
                .sum();
        int pegs = clues.board().pegs();
        return separately == coloursIn(rows).size() && needed > pegs
                ? Optional.of(new Reason(Reason.Kind.TOO_MANY_PEGS, rows, row, List.of(), needed, pegs))
                : Optional.empty();
    }

    private Optional<Reason> slotsRuledOut() {
        List<Clue> others = clues.only(premises).rows();
        int left = (int) IntStream.range(0, clues.board().pegs())
                .filter(slot -> others.stream()
                        .noneMatch(other ->
                                other.guess().colourAt(slot) == clue.guess().colourAt(slot)))
                .count();
        return others.stream().allMatch(other -> keyPegs(other).black() == 0)
                ? excess(Reason.Kind.SLOTS_RULED_OUT, keyPegs(clue).black(), left)
                : Optional.empty();
    }

    private Optional<Reason> excess(Reason.Kind kind, int claims, int possible) {
        return claims > possible ? Optional.of(reason(kind, claims, possible)) : Optional.empty();
    }

    private Reason reason(Reason.Kind kind, int claims, int possible) {
        return new Reason(kind, premises, row, List.of(), claims, possible);
    }

    private Score likeness(Clue other) {
        return other.guess().score(clue.guess());
    }

    private List<Integer> wholeConflict() {
        return MinimalRows.join(premises, List.of(row)).stream().sorted().toList();
    }

    private boolean scoreNothing(List<Integer> rows) {
        return rows.stream().allMatch(each -> keyPegs(clues.row(each)).total() == 0);
    }

    private Set<Integer> coloursIn(List<Integer> rows) {
        return rows.stream()
                .flatMap(each -> clues.row(each).guess().colours().boxed())
                .collect(Collectors.toSet());
    }

    private static Score keyPegs(Clue clue) {
        return clue.feedback().keyPegs();
    }
}
