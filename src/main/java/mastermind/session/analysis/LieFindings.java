package mastermind.session.analysis;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.solver.count.Count;
import mastermind.solver.lies.Chances;
import mastermind.solver.lies.SlipRanking;

/**
 * What is known so far of the codes that have at most {@code allowed} wrong rows.
 *
 * @param fewest the rows that must be wrong; one past {@link Position#MAX_LIES} stands for any more, and only other rules are then known
 * @param likeliest the first few codes, each with every explanation that leaves it, if all the codes could be listed
 * @param blacksAlone whether to offer to go on by the blacks, since they agree and nothing simple explains the whites
 */
public record LieFindings(
        int fewest,
        int allowed,
        Optional<SlipRanking> ranking,
        List<List<Chances.Likely>> likeliest,
        boolean blacksAlone,
        Optional<Count> count,
        Optional<Code> smallest) {

    private static final int MOST_SHOWN = 12;

    static LieFindings of(Chances candidates, Optional<SlipRanking> ranking, boolean blacksAlone) {
        Map<Code, List<Chances.Likely>> byCode = ranking.map(SlipRanking::codes).orElse(candidates.all()).stream()
                .collect(Collectors.groupingBy(Chances.Likely::code, LinkedHashMap::new, Collectors.toList()));
        return new LieFindings(
                ranking.map(SlipRanking::fewest).orElse(0),
                candidates.position().lies(),
                ranking,
                byCode.values().stream()
                        .sorted(Comparator.comparingDouble(ways -> -Chances.sum(ways)))
                        .limit(ranking.map(SlipRanking::sampled).orElse(!candidates.whole()) ? 0 : MOST_SHOWN)
                        .toList(),
                blacksAlone,
                Optional.empty(),
                Optional.empty());
    }

    LieFindings with(Count counted, Optional<Code> first) {
        return new LieFindings(fewest, allowed, ranking, likeliest, blacksAlone, Optional.of(counted), first);
    }
}
