package mastermind.solver.lies;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.search.Budget;

/**
 * This record says that the maker may have changed the secret just before a row: some code fits the rows before it, and
 * another fits the rest.
 *
 * @param odds the odds of the rows under this change, on the scale of {@link Chances#odds}
 */
public record SecretChange(int row, double odds, Side before, Side after) {
    /**
     * A side holds the rows of one of the two secrets, and the codes that fit them.
     *
     * @param codes the part of the odds that each code has, in ascending order of the codes. It is empty if they are
     *     too many to list
     * @param count how many codes fit, which is only a rough figure if they are not listed
     */
    public record Side(Position rows, Map<Code, Double> codes, double count) {
        public boolean isListed() {
            return !codes.isEmpty();
        }

        /** Returns the likeliest code. On a large board, or where the codes are not listed, it returns the smallest. */
        public Code code(Budget budget) {
            return isListed() && rows.rules().hasAtMost(Rules.MAX_CODES_FOR_OTHER_SCORINGS)
                    ? Collections.max(codes.entrySet(), Map.Entry.comparingByValue())
                            .getKey()
                    : codes.keySet().stream()
                            .findFirst()
                            .or(() -> Candidates.of(rows, budget).smallest())
                            .orElseThrow();
        }
    }

    private static final int SAMPLE_SIZE = 500;

    /** The codes of a change with less than this chance are not worth a search for a sample. */
    private static final double LEAST_CHANCE_FOR_A_SAMPLE = 0.05;

    /** Returns the codes that may be the new secret, or a sample of them, with this chance divided among them. */
    List<Chances.Likely> codes(double chance, Budget budget) {
        if (!after.isListed()) {
            return chance < LEAST_CHANCE_FOR_A_SAMPLE
                    ? List.of()
                    : Chances.sampled(after.rows, SAMPLE_SIZE, chance, Optional.empty(), budget);
        }
        return after.codes.entrySet().stream()
                .map(code -> new Chances.Likely(code.getKey(), chance * code.getValue() / odds, Optional.empty()))
                .toList();
    }
}
