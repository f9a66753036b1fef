package mastermind.solver.lies;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Collectors;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.Position;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.search.Budget;

/** This class works out the odds of each cause, on one scale, and turns them into a {@link CauseRanking}. */
final class CauseWeighing {
    /**
     * Where mixed causes cannot be weighed, they are given this share of the odds of the others, so that no cause looks
     * certain.
     */
    private static final double SHARE_LEFT_OUT = 0.02;

    /**
     * A maker who has done one wrong thing is less likely to do another, so the odds of mixed causes are multiplied by
     * this.
     */
    private static final double MIXED = 0.5;

    private static final int SAMPLE_SIZE = 1000;

    private final Position position;

    /** This position has the same rows, with all that is known of the present secret. */
    private final Position present;

    private final Budget budget;
    private final boolean byAPerson;
    private final boolean small;
    private final Chances slips;

    /** The position of {@code nearest} says what is known of the present secret. */
    CauseWeighing(Position position, Chances nearest, boolean byAPerson, Budget budget) {
        this.position = position.withLies(0);
        this.byAPerson = byAPerson;
        this.budget = budget;
        present = nearest.position();
        small = byAPerson && MixedCauses.suits(position);
        // On a small board, one slip more than the fewest is often as likely, since so many more codes allow it.
        boolean widens = small && !nearest.all().isEmpty() && present.lies() < Position.MAX_LIES;
        slips = widens ? Chances.of(Candidates.of(present.withLies(present.lies() + 1), budget)) : nearest;
    }

    CauseRanking ranking() {
        List<FittingRule> rules = FittingRule.all(present, fix -> byAPerson, budget);
        List<SecretChange> changes =
                byAPerson ? new ChangeSearch(position.rules(), budget).all(position, present) : List.of();
        double named = slips.odds()
                + rules.stream().mapToDouble(FittingRule::odds).sum()
                + changes.stream().mapToDouble(SecretChange::odds).sum();
        Map<Code, Double> mixed = small ? mixedOdds(changes) : Map.of();
        double leftOut = small || !byAPerson
                ? mixed.values().stream().mapToDouble(each -> each).sum()
                : SHARE_LEFT_OUT * named;
        double odds = named + leftOut;

        List<Chances.Likely> slipped = slips.all().stream()
                .map(likely -> new Chances.Likely(likely.code(), likely.chance() * (slips.odds() / odds), likely.fix()))
                .toList();
        List<Chances.Likely> codes = new ArrayList<>(slipped);
        rules.forEach(rule -> codes.addAll(rule.codes(position.rules(), rule.odds() / odds, budget)));
        changes.forEach(change -> codes.addAll(change.codes(change.odds() / odds, budget)));
        mixed.forEach((code, own) -> codes.add(new Chances.Likely(code, own / odds, Optional.empty())));
        if (byAPerson && codes.isEmpty()) {
            codes.addAll(codesOfTheLatestRows());
        }
        codes.sort(Comparator.comparingDouble(Chances.Likely::chance).reversed());

        List<CauseRanking.WrongRows> wrong = byWrongRows(slipped);
        return new CauseRanking(
                wrong.stream().mapToInt(rows -> rows.repairs().size()).min().orElse(Position.MAX_LIES + 1),
                wrong,
                rules.stream()
                        .map(rule -> new CauseRanking.Fix(rule.fix(), rule.count(), rule.odds() / odds))
                        .toList(),
                changes.stream()
                        .map(change -> new CauseRanking.Change(change, change.odds() / odds))
                        .toList(),
                odds == 0 ? 1 : leftOut / odds,
                codes,
                !slips.whole()
                        || !rules.stream().allMatch(FittingRule::isListed)
                        || changes.stream()
                                .anyMatch(change -> !change.before().isListed()
                                        || !change.after().isListed()));
    }

    /** Returns the odds that each code has beyond those of the slips and the single changes. */
    private Map<Code, Double> mixedOdds(List<SecretChange> changes) {
        Map<Code, Double> odds = MixedCauses.odds(position, budget);
        slips.all()
                .forEach(likely ->
                        odds.computeIfPresent(likely.code(), (code, all) -> all - likely.chance() * slips.odds()));
        changes.forEach(change ->
                change.after().codes().forEach((code, own) -> odds.computeIfPresent(code, (same, all) -> all - own)));
        odds.replaceAll((code, left) -> MIXED * left);
        Position certain = present.checkedAnd(row -> false);
        odds.entrySet().removeIf(code -> code.getValue() <= 0 || !certain.allows(code.getKey()));
        return odds;
    }

    /**
     * Where nothing explains the rows, play goes on with the longest run of last rows that has a code, even if that
     * goes against a checked row.
     */
    private List<Chances.Likely> codesOfTheLatestRows() {
        Position history = present.asFirstScored();
        return Chances.sampled(
                ChangeSearch.since(new ChangeSearch(history.rules(), budget).earliestRow(history), history),
                SAMPLE_SIZE,
                1,
                Optional.empty(),
                budget);
    }

    private List<CauseRanking.WrongRows> byWrongRows(List<Chances.Likely> codes) {
        Map<SortedMap<Integer, Feedback>, List<Chances.Likely>> byRepairs = codes.stream()
                .collect(Collectors.groupingBy(
                        likely -> position.wrongRows(likely.code()), LinkedHashMap::new, Collectors.toList()));
        Comparator<CauseRanking.WrongRows> likeliestFirst =
                Comparator.comparingDouble(CauseRanking.WrongRows::chance).reversed();
        Map<List<Integer>, CauseRanking.WrongRows> byRows = new LinkedHashMap<>();
        byRepairs.values().stream()
                .map(alike -> new CauseRanking.WrongRows(
                        Chances.sum(alike),
                        CauseRanking.repairs(position, alike.get(0).code())))
                .sorted(likeliestFirst)
                .forEach(wrong -> byRows.merge(
                        wrong.rows(),
                        wrong,
                        (first, later) -> new CauseRanking.WrongRows(
                                Math.min(1, first.chance() + later.chance()), first.repairs())));
        return byRows.values().stream().sorted(likeliestFirst).toList();
    }
}
