package mastermind.solver.lies;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Collectors;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.Position;
import mastermind.rules.RuleFix;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.search.Budget;

/**
 * Where to look for the cause of a contradiction. That so many rows are wrong is proved; the chances rest on {@link SlipModel}.
 *
 * @param fewest how many rows must be wrong
 * @param causes the sets of rows that the candidates have wrong, the likeliest first. Their chances sum to 1. They have
 * {@code fewest} rows, or also more where the only codes with so few were played and did not win
 * @param ruleFixes the readings of the rules under which every row fits, the likeliest first, each with its chance
 *     beside the others and a slip
 * @param sampled whether the codes were too many to list, so that a cause may be missing
 */
public record SlipRanking(int fewest, List<Cause> causes, List<Misreading> ruleFixes, boolean sampled) {
    /** The {@code repairs}, one for each row, are the likeliest of those that together leave a code. */
    public record Cause(double chance, List<Repair> repairs) {
        public List<Integer> rows() {
            return repairs.stream().map(Repair::row).toList();
        }
    }

    public record Repair(int row, Feedback truth, Slip slip) {}

    public record Misreading(RuleFix fix, double chance) {}

    /** The chances must be of the codes to play on with, and every code must have a wrong row. */
    public static SlipRanking of(Chances candidates, Budget budget) {
        Position position = candidates.position();
        Map<SortedMap<Integer, Feedback>, List<Chances.Likely>> byRepairs = candidates.all().stream()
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
        return new SlipRanking(
                byRows.keySet().stream().mapToInt(Set::size).min().orElseThrow(),
                byRows.values().stream()
                        .sorted(Comparator.comparingDouble(Cause::chance).reversed())
                        .toList(),
                misreadings(candidates, budget),
                !candidates.whole());
    }

    /** What this secret would put right. */
    public static List<Repair> repairs(Position position, Code secret) {
        return position.wrongRows(secret).entrySet().stream()
                .map(wrong -> new Repair(
                        wrong.getKey(),
                        wrong.getValue(),
                        Slip.of(position.rules(), position.row(wrong.getKey()), secret)))
                .toList();
    }

    /** The chance that the row is among the wrong ones. */
    public double chanceOf(int row) {
        return causes.stream()
                .filter(cause -> cause.rows().contains(row))
                .mapToDouble(Cause::chance)
                .sum();
    }

    /** The chance that these rows, and no others, are wrong. */
    public double chanceOfOnly(List<Integer> rows) {
        return causes.stream()
                .filter(cause -> cause.rows().equals(rows))
                .mapToDouble(Cause::chance)
                .sum();
    }

    /** The misreading of the rules that is likelier than any one set of wrong rows, if there is one. */
    public Optional<Misreading> leadingFix() {
        double slip = 1 - ruleFixes.stream().mapToDouble(Misreading::chance).sum();
        return ruleFixes.stream()
                .findFirst()
                .filter(first -> first.chance() > slip * causes.get(0).chance());
    }

    /** A board with more codes makes each of them a less likely secret. */
    private static List<Misreading> misreadings(Chances candidates, Budget budget) {
        double codes = candidates.position().rules().codeCount().doubleValue();
        Map<RuleFix, Double> odds = new EnumMap<>(RuleFix.class);
        for (RuleFix fix : RuleFix.values()) {
            fix.applyTo(candidates.position().withLies(0))
                    .map(fixed -> Candidates.of(fixed, budget))
                    .filter(fixed -> fixed.any().isPresent())
                    .ifPresent(fixed -> odds.put(
                            fix,
                            SlipModel.odds(fix)
                                    * fixed.count().value().doubleValue()
                                    * codes
                                    / fixed.position().rules().codeCount().doubleValue()));
        }
        double sum = candidates.odds()
                + odds.values().stream().mapToDouble(each -> each).sum();
        return odds.entrySet().stream()
                .map(each -> new Misreading(each.getKey(), each.getValue() / sum))
                .sorted(Comparator.comparingDouble(Misreading::chance).reversed())
                .toList();
    }
}
