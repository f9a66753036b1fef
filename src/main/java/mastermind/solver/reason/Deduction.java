package mastermind.solver.reason;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Board;
import mastermind.rules.Clues;
import mastermind.solver.Knowledge;
import mastermind.solver.MinimalRows;
import mastermind.solver.lies.LieSolver;
import mastermind.solver.search.Budget;
import mastermind.solver.search.Node;
import mastermind.solver.search.Search;

/** One thing that the clues settle, with a minimal set of rows that proves it. The slot counts only where it is named. */
public record Deduction(Kind kind, int colour, int slot, List<Integer> rows) {
    /** From the most telling to the least. */
    public enum Kind {
        SLOT_HOLDS,
        COLOUR_IN,
        COLOUR_OUT,
        SLOT_LACKS
    }

    private static final int CANDIDATES_TRIED = 4;

    public Deduction {
        rows = List.copyOf(rows);
    }

    /** Of a few of the most telling deductions, the one with the shortest proof. It holds though so many rows be wrong. Empty if the rows settle nothing. */
    public static Optional<Deduction> find(Clues clues, int lies, Knowledge knowledge, Budget budget) {
        List<Deduction> telling = Arrays.stream(Kind.values())
                .map(kind -> claims(kind, knowledge).limit(CANDIDATES_TRIED).toList())
                .filter(claims -> !claims.isEmpty())
                .findFirst()
                .orElse(List.of());
        return telling.stream()
                .map(claim -> claim.proved(clues, lies, budget))
                .filter(deduction -> !deduction.rows.isEmpty())
                .min(Comparator.comparingInt(deduction -> deduction.rows.size()));
    }

    private static Stream<Deduction> claims(Kind kind, Knowledge knowledge) {
        Board board = knowledge.board();
        int slots = kind == Kind.SLOT_HOLDS || kind == Kind.SLOT_LACKS ? board.pegs() : 1;
        return IntStream.range(0, slots * board.colours())
                .mapToObj(cell -> new Deduction(kind, cell % board.colours(), cell / board.colours(), List.of()))
                .filter(claim -> claim.isIn(knowledge));
    }

    private boolean isIn(Knowledge knowledge) {
        Board board = knowledge.board();
        return switch (kind) {
            case SLOT_HOLDS -> knowledge.settledColour(slot).equals(Optional.of(colour));
            // Where every colour must occur by the rules alone, that is no news.
            case COLOUR_IN ->
                knowledge.certain().contains(colour) && (board.repeats() || board.colours() > board.pegs());
            case COLOUR_OUT -> knowledge.isOut(colour);
            case SLOT_LACKS -> !knowledge.mayHold(slot, colour);
        };
    }

    private Deduction proved(Clues clues, int lies, Budget budget) {
        List<Integer> all = IntStream.range(0, clues.size()).boxed().toList();
        return new Deduction(
                kind,
                colour,
                slot,
                MinimalRows.of(
                        List.of(),
                        all,
                        kept -> LieSolver.holdsWhicheverRowsAreWrong(
                                clues.only(kept), lies, trusted -> followsFrom(trusted, budget))));
    }

    private boolean followsFrom(Clues clues, Budget budget) {
        Node opposite = Node.root(clues);
        switch (kind) {
            case SLOT_HOLDS -> opposite.ban(slot, colour);
            case COLOUR_IN -> opposite.atMost(colour, 0);
            case COLOUR_OUT -> opposite.atLeast(colour, 1);
            case SLOT_LACKS -> opposite.place(slot, colour);
        }
        return new Search(opposite, budget).find(opposite).isEmpty();
    }
}
