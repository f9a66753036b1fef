package mastermind.solver.reason;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import mastermind.rules.Fact;
import mastermind.rules.Position;
import mastermind.rules.Scoring;
import mastermind.solver.MinimalRows;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.search.Budget;

/** This class makes the steps that state what the search has proved. They are used where no short reason was found. */
final class SearchStep {
    /**
     * A step names only the rows that it needs if the board has at most this many codes. On a larger board it may take
     * seconds to find those rows, so the step names them all.
     */
    private static final long MOST_CODES_TO_NAME_ROWS = 2_000_000;

    private static final long MOST_LISTED_TO_NAME_ROWS = 100_000;

    private SearchStep() {}

    static Step contradiction(List<Integer> conflict) {
        return step(conflict, List.of());
    }

    /**
     * Returns a step that gives the first of the missing facts, together with the others of the same kind about the
     * same slot. Facts about copies have no slot, so all of one kind are given together.
     */
    static Step towards(List<Fact> missing, Position position, Budget budget) {
        Fact first = missing.get(0);
        List<Fact> gives = missing.stream()
                .filter(fact -> fact.kind() == first.kind() && fact.slot() == first.slot())
                .toList();
        List<Integer> all = IntStream.range(0, position.size()).boxed().toList();

        long mostCodes =
                position.rules().scoring() == Scoring.STANDARD ? MOST_CODES_TO_NAME_ROWS : MOST_LISTED_TO_NAME_ROWS;
        if (!position.rules().hasAtMost(mostCodes)) {
            return step(all, gives);
        }
        Predicate<List<Integer>> proves = kept -> gives.stream()
                .noneMatch(fact -> Candidates.of(position.only(kept), budget).anyHas(fact.opposite()));
        return step(MinimalRows.of(List.of(), all, proves), gives);
    }

    private static Step step(List<Integer> rows, List<Fact> gives) {
        Clause clause = new Clause(
                gives.isEmpty() ? Form.SEARCH_FINDS_NO_CODE : Form.SEARCH, List.of(new Term(Term.Kind.ROWS, rows)));
        return new Step(Technique.SEARCH, rows, List.of(), gives, List.of(clause));
    }
}
