package mastermind.analysis;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import mastermind.rules.Code;
import mastermind.solver.lies.CauseRanking;

/**
 * This record holds what is known of the codes that have at most {@code allowed} wrong rows.
 *
 * @param ranking the likely causes, if no code fits every row
 * @param likeliest the first few codes, each with its chance under all explanations together. It is empty if the codes
 *     were too many to list
 * @param blacksAlone whether to offer to go on by the blacks, since they agree and nothing simple explains the whites
 */
public record LieFindings(
        int allowed, Optional<CauseRanking> ranking, List<Map.Entry<Code, Double>> likeliest, boolean blacksAlone) {}
