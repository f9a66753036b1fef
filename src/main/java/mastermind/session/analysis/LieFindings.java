package mastermind.session.analysis;

import java.util.List;
import java.util.Optional;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.solver.count.Count;
import mastermind.solver.lies.Chances;
import mastermind.solver.lies.SlipRanking;

/**
 * What is known so far of the codes that have at most {@code allowed} wrong rows.
 *
 * @param fewest the rows that must be wrong; one past {@link Position#MAX_LIES} stands for any more, and nothing else is then known
 * @param likeliest the first few, if all the codes could be listed
 */
public record LieFindings(
        int fewest,
        int allowed,
        Optional<SlipRanking> ranking,
        List<Chances.Likely> likeliest,
        Optional<Count> count,
        Optional<Code> smallest) {
    static final LieFindings TOO_MANY =
            new LieFindings(Position.MAX_LIES + 1, 0, Optional.empty(), List.of(), Optional.empty(), Optional.empty());

    private static final int MOST_SHOWN = 12;

    static LieFindings of(Chances candidates, Optional<SlipRanking> ranking) {
        return new LieFindings(
                ranking.map(SlipRanking::fewest).orElse(0),
                candidates.position().lies(),
                ranking,
                candidates.all().stream()
                        .limit(candidates.whole() ? MOST_SHOWN : 0)
                        .toList(),
                Optional.empty(),
                Optional.empty());
    }

    LieFindings with(Count counted, Optional<Code> first) {
        return new LieFindings(fewest, allowed, ranking, likeliest, Optional.of(counted), first);
    }
}
