package mastermind.solver.reason;

import java.util.List;
import java.util.stream.IntStream;
import mastermind.rules.Position;
import mastermind.solver.MinimalRows;
import mastermind.solver.search.Budget;
import mastermind.solver.search.Node;
import mastermind.solver.search.Search;

/** States what the solver has proved, where no short reason was found. */
final class SearchStep {
    /** On a larger board it may take seconds to find out which rows are needed. */
    private static final long MOST_CODES_TO_NAME_ROWS = 2_000_000;

    private SearchStep() {}

    static Step contradiction(List<Integer> conflict) {
        return step(conflict, List.of());
    }

    /** Gives the first of the missing facts, and those like it: of its kind, and about the same slot. {@code allTrue} is false where they allow for lies. */
    static Step towards(List<Fact> missing, Position position, boolean allTrue, Budget budget) {
        Fact first = missing.get(0);
        List<Fact> gives = missing.stream()
                .filter(fact -> fact.kind() == first.kind() && fact.slot() == first.slot())
                .toList();
        List<Integer> all = IntStream.range(0, position.size()).boxed().toList();
        if (!allTrue) {
            return new Step(
                    Technique.SEARCH,
                    List.of(),
                    List.of(),
                    gives,
                    List.of(new Clause(Form.SEARCH_DESPITE_LIES, List.of())),
                    List.of());
        }
        if (!position.rules().hasAtMost(MOST_CODES_TO_NAME_ROWS)) {
            return step(all, gives);
        }
        return step(
                MinimalRows.of(
                        List.of(),
                        all,
                        kept -> gives.stream().allMatch(fact -> follows(fact, position.only(kept), budget))),
                gives);
    }

    private static boolean follows(Fact fact, Position position, Budget budget) {
        Node opposite = Node.root(position);
        switch (fact.kind()) {
            case HOLDS -> opposite.ban(fact.slot(), fact.colour());
            case LACKS -> opposite.place(fact.slot(), fact.colour());
            case AT_LEAST -> opposite.atMost(fact.colour(), fact.copies() - 1);
            case AT_MOST -> opposite.atLeast(fact.colour(), fact.copies() + 1);
        }
        return new Search(opposite, budget).find(opposite).isEmpty();
    }

    private static Step step(List<Integer> rows, List<Fact> gives) {
        Clause clause = new Clause(
                gives.isEmpty() ? Form.SEARCH_FINDS_NO_CODE : Form.SEARCH, List.of(new Term(Term.Kind.ROWS, rows)));
        return new Step(Technique.SEARCH, rows, List.of(), gives, List.of(clause), List.of());
    }
}
