package mastermind.solver.lies;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.search.Budget;

/**
 * This class follows a game row by row, and lets the maker slip or change the secret at each. It so weighs every story
 * at once, also those with several changes or many slips, which have no name in a {@link CauseRanking}. It tries every
 * code, so it suits only a small board.
 */
final class MixedCauses {
    private static final long MOST_CODES_TIMES_ROWS = 500_000;

    /**
     * A small change is followed only from a secret that has at least this share of the odds. The others could not
     * alter the result.
     */
    private static final double LEAST_SHARE_FOLLOWED = 1e-4;

    private MixedCauses() {}

    static boolean suits(Position position) {
        Rules rules = position.rules();
        return rules.scoring() != Scoring.UNKNOWN
                && rules.hasAtMost(Math.min(Chances.MOST_LISTED, MOST_CODES_TIMES_ROWS / position.size()));
    }

    /**
     * Returns, for each code, the odds that the rows were scored as they were and that it is the secret after the last
     * one.
     */
    static Map<Code, Double> odds(Position position, Budget budget) {
        Rules rules = position.rules();
        SlipModel model = new SlipModel(position);
        Map<Code, Double> odds = new LinkedHashMap<>();
        Candidates.of(position.first(0).withLies(0), budget)
                .all(Chances.MOST_LISTED)
                .orElseThrow()
                .forEach(code -> odds.put(code, 1.0));
        for (int row = 0; row < position.size(); row++) {
            budget.check();
            Clue clue = position.row(row).asFirstScored();
            if (row > 0) {
                letTheSecretChange(odds, clue.guess(), position);
            }
            odds.replaceAll((code, before) -> before * model.oddsOfRow(rules, clue, code));
        }
        return odds;
    }

    private static void letTheSecretChange(Map<Code, Double> odds, Code guess, Position position) {
        Rules rules = position.rules();
        double least = LEAST_SHARE_FOLLOWED
                * odds.values().stream().mapToDouble(each -> each).sum();
        double allGivenUp = 0;
        Map<Code, Double> gained = new HashMap<>();
        for (Map.Entry<Code, Double> old : odds.entrySet()) {
            double givenUp = old.getValue() * SlipModel.oddsOfChange(old.getKey(), guess);
            allGivenUp += givenUp;
            if (old.getValue() >= least) {
                SlipModel.neighbours(old.getKey(), rules)
                        .forEach(
                                code -> gained.merge(code, givenUp * SlipModel.chanceOfANeighbour(rules), Double::sum));
            }
        }
        double gainedByAny = allGivenUp * SlipModel.chanceOfAnyCode(position);
        odds.replaceAll((code, kept) -> kept + gainedByAny + gained.getOrDefault(code, 0.0));
    }
}
