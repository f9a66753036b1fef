package mastermind.bench;

import java.util.stream.IntStream;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.solver.Verdict;
import mastermind.solver.search.Budget;

/**
 * Fills the slots from the left, and turns back when some row has too many key pegs, or too few slots left to earn its
 * own.
 */
final class TextbookPeer {
    private final Position position;
    private final Budget budget;
    private final int[] code;
    private final int[] copies;
    private final int[][] guessed;
    private final int[] blacks;
    private final int[] totals;

    private TextbookPeer(Position position, Budget budget) {
        this.position = position;
        this.budget = budget;
        code = new int[position.rules().pegs()];
        copies = new int[position.rules().colours()];
        guessed = position.rows().stream()
                .map(clue -> IntStream.range(0, copies.length)
                        .map(clue.guess()::count)
                        .toArray())
                .toArray(int[][]::new);
        blacks = new int[position.size()];
        totals = new int[position.size()];
    }

    static Verdict smallest(Position position, Budget budget) {
        TextbookPeer peer = new TextbookPeer(position, budget);
        return budget.<Verdict>attempt(
                        () -> peer.fill(0) ? new Verdict.Consistent(Code.of(peer.code)) : new Verdict.Contradictory())
                .orElseGet(Verdict.Undecided::new);
    }

    private boolean fill(int slot) {
        budget.spend(1);
        for (int colour = 0; slot < code.length && colour < copies.length; colour++) {
            code[slot] = colour;
            boolean possible = earn(slot, 1);
            copies[colour]++;
            if (possible && fill(slot + 1)) {
                return true;
            }
            copies[colour]--;
            earn(slot, -1);
        }
        return slot == code.length;
    }

    private boolean earn(int slot, int sign) {
        int colour = code[slot];
        int left = code.length - slot - 1;
        boolean possible = true;
        for (int row = 0; row < blacks.length; row++) {
            Clue clue = position.row(row);
            blacks[row] += clue.guess().colourAt(slot) == colour ? sign : 0;
            totals[row] += copies[colour] < guessed[row][colour] ? sign : 0;
            int blacksToGo = clue.feedback().black() - blacks[row];
            int totalToGo = clue.feedback().total() - totals[row];
            possible &= blacksToGo >= 0 && totalToGo >= 0 && blacksToGo <= left && totalToGo <= left;
        }
        return possible;
    }
}
