package mastermind.solver.lies;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.Position;
import mastermind.rules.RuleFix;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.count.Count;
import mastermind.solver.search.Budget;

/**
 * This record ranks the possible causes of a contradiction. The least number of wrong rows is proved, while the chances
 * rest on {@link SlipModel}. The chances of the causes and of the rule fixes together sum to 1.
 *
 * @param fewest how many rows must be wrong. One more than {@link Position#MAX_LIES} stands for any greater number, and
 *     there is then no cause.
 * @param causes the sets of rows that may be wrong, the likeliest first. Each has {@code fewest} rows, but larger sets
 *     are included if the only codes with so few wrong rows were played and did not win.
 * @param ruleFixes the changes of the rules under which every row fits, the likeliest first
 * @param codes the codes of all the explanations, the likeliest first. A code appears once for each explanation that
 *     allows it.
 * @param sampled whether the codes were too many to list, so that a cause may be missing
 */
public record SlipRanking(
        int fewest, List<Cause> causes, List<Fix> ruleFixes, List<Chances.Likely> codes, boolean sampled) {
    /**
     * A cause is one set of wrong rows. It has one repair for each row, and they are the likeliest combination that
     * leaves a code.
     */
    public record Cause(double chance, List<Repair> repairs) {
        public List<Integer> rows() {
            return repairs.stream().map(Repair::row).toList();
        }
    }

    public record Repair(int row, Feedback truth, Slip slip) {}

    public record Fix(RuleFix fix, Count count, double chance) {}

    /**
     * Ranks the causes from the given chances, and includes changes of the rules if {@code rulesInDoubt} is true. The
     * chances must be those of {@link Candidates#toPlayOn}, and every code in them must have a wrong row.
     */
    public static SlipRanking of(Chances candidates, boolean rulesInDoubt, Budget budget) {
        Position position = candidates.position();
        List<FittingRule> fitting = FittingRule.all(position, fix -> rulesInDoubt, budget);
        double odds = candidates.odds()
                + fitting.stream().mapToDouble(FittingRule::odds).sum();
        List<Chances.Likely> slips = candidates.all().stream()
                .map(likely -> new Chances.Likely(
                        likely.code(),
                        fitting.isEmpty() ? likely.chance() : likely.chance() * candidates.odds() / odds,
                        likely.fix()))
                .toList();
        List<Cause> causes = causes(position, slips);
        int fewest =
                causes.stream().mapToInt(cause -> cause.repairs().size()).min().orElse(Position.MAX_LIES + 1);
        List<Fix> fixes = fitting.stream()
                .map(rule -> new Fix(rule.fix(), rule.count(), rule.odds() / odds))
                .toList();
        Stream<Chances.Likely> underOtherRules =
                fitting.stream().flatMap(rule -> rule.codes(position.rules(), rule.odds() / odds, budget).stream());
        List<Chances.Likely> codes = Stream.concat(slips.stream(), underOtherRules)
                .sorted(Comparator.comparingDouble(Chances.Likely::chance).reversed())
                .toList();
        boolean sampled = !candidates.whole() || !fitting.stream().allMatch(FittingRule::isListed);
        return new SlipRanking(fewest, causes, fixes, codes, sampled);
    }

    /** Ranks the causes, including changes of the rules, for rows that a person scored and that no code fits. */
    public static SlipRanking of(Position position, Budget budget) {
        return of(
                Candidates.withFewestLies(position, budget)
                        .map(nearest -> Chances.of(nearest.toPlayOn()))
                        .orElse(Chances.none(position)),
                true,
                budget);
    }

    private static List<Cause> causes(Position position, List<Chances.Likely> slips) {
        Map<SortedMap<Integer, Feedback>, List<Chances.Likely>> byRepairs = slips.stream()
                .collect(Collectors.groupingBy(
                        candidate -> position.wrongRows(candidate.code()), LinkedHashMap::new, Collectors.toList()));
        Map<Set<Integer>, Cause> byRows = new LinkedHashMap<>();
        byRepairs.entrySet().stream()
                .map(alike -> new Cause(
                        alike.getValue().stream()
                                .mapToDouble(Chances.Likely::chance)
                                .sum(),
                        repairs(position, alike.getValue().get(0).code())))
                .sorted(Comparator.comparingDouble(Cause::chance).reversed())
                .forEach(cause -> byRows.merge(
                        Set.copyOf(cause.rows()),
                        cause,
                        (first, later) -> new Cause(Math.min(1, first.chance() + later.chance()), first.repairs())));
        return byRows.values().stream()
                .sorted(Comparator.comparingDouble(Cause::chance).reversed())
                .toList();
    }

    /** Returns a repair for each row that is wrong if this code is the secret. */
    public static List<Repair> repairs(Position position, Code secret) {
        return position.wrongRows(secret).entrySet().stream()
                .map(wrong -> new Repair(
                        wrong.getKey(),
                        wrong.getValue(),
                        Slip.of(position.scoredFor(secret).rules(), position.row(wrong.getKey()), secret)))
                .toList();
    }

    /** Returns the chance that the row is among the wrong ones. */
    public double chanceOf(int row) {
        return causes.stream()
                .filter(cause -> cause.rows().contains(row))
                .mapToDouble(Cause::chance)
                .sum();
    }

    /** Returns the chance that these rows, and no others, are wrong. The rows must be in ascending order. */
    public double chanceOfOnly(List<Integer> rows) {
        return causes.stream()
                .filter(cause -> cause.rows().equals(rows))
                .mapToDouble(Cause::chance)
                .sum();
    }

    /** Returns the likeliest change of the rules, if it is likelier than every single set of wrong rows. */
    public Optional<Fix> leadingFix() {
        return ruleFixes.stream()
                .findFirst()
                .filter(first ->
                        causes.isEmpty() || first.chance() > causes.get(0).chance());
    }

    /** Returns whether any of the codes comes from a change of the rules. */
    public boolean hasCodesOfOtherRules() {
        return codes.stream().anyMatch(likely -> likely.fix().isPresent());
    }
}
