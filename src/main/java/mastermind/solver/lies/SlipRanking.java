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
import mastermind.solver.count.Counter;
import mastermind.solver.search.Budget;
import mastermind.solver.search.Search;

/**
 * Where to look for the cause of a contradiction. That so many rows are wrong is proved; the chances rest on {@link SlipModel}.
 *
 * @param causes the sets of {@code fewest} rows whose removal leaves a code, the likeliest first. Their chances sum to 1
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

    /** The candidates must be those with the fewest wrong rows, and that must be at least one. */
    public static SlipRanking of(Candidates candidates, Budget budget) {
        Position position = candidates.position();
        Map<SortedMap<Integer, Feedback>, List<Candidates.Candidate>> byRepairs = candidates.all().stream()
                .collect(Collectors.groupingBy(
                        candidate -> position.wrongRows(candidate.code()), LinkedHashMap::new, Collectors.toList()));
        Map<Set<Integer>, Cause> byRows = new LinkedHashMap<>();
        byRepairs.entrySet().stream()
                .map(alike -> new Cause(
                        alike.getValue().stream()
                                .mapToDouble(Candidates.Candidate::chance)
                                .sum(),
                        repairs(position, alike.getValue().get(0).code())))
                .sorted(Comparator.comparingDouble(Cause::chance).reversed())
                .forEach(cause -> byRows.merge(
                        Set.copyOf(cause.rows()),
                        cause,
                        (first, later) -> new Cause(Math.min(1, first.chance() + later.chance()), first.repairs())));
        return new SlipRanking(
                candidates.lies(),
                byRows.values().stream()
                        .sorted(Comparator.comparingDouble(Cause::chance).reversed())
                        .toList(),
                misreadings(candidates, budget),
                !candidates.whole());
    }

    /** What this secret would put right. */
    public static List<Repair> repairs(Position position, Code secret) {
        return position.wrongRows(secret).entrySet().stream()
                .map(wrong ->
                        new Repair(wrong.getKey(), wrong.getValue(), Slip.of(position.row(wrong.getKey()), secret)))
                .toList();
    }

    /** The chance that the row is among the wrong ones. */
    public double chanceOf(int row) {
        return causes.stream()
                .filter(cause -> cause.rows().contains(row))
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
    private static List<Misreading> misreadings(Candidates candidates, Budget budget) {
        double codes = candidates.position().rules().codeCount().doubleValue();
        Map<RuleFix, Double> odds = new EnumMap<>(RuleFix.class);
        for (RuleFix fix : RuleFix.values()) {
            fix.applyTo(candidates.position())
                    .filter(fixed -> Search.anyCode(fixed, budget).isPresent())
                    .ifPresent(fixed -> odds.put(
                            fix,
                            SlipModel.odds(fix)
                                    * Counter.count(fixed, budget).value().doubleValue()
                                    * codes
                                    / fixed.rules().codeCount().doubleValue()));
        }
        double sum = candidates.odds()
                + odds.values().stream().mapToDouble(each -> each).sum();
        return odds.entrySet().stream()
                .map(each -> new Misreading(each.getKey(), each.getValue() / sum))
                .sorted(Comparator.comparingDouble(Misreading::chance).reversed())
                .toList();
    }
}
