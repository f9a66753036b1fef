package mastermind.strategy.guess;

import java.util.List;
import java.util.Optional;
import mastermind.rules.Board;
import mastermind.rules.Code;
import mastermind.solver.search.Budget;

/** Follows a {@link GuessWalk} and splits the codes by each guess. Several can share one walk, each taking turns. */
final class Splitter implements GuessWalk.Visitor {
    interface Judge {
        /** Both arrays are reused. False ends the walk. */
        boolean consider(int[] guess, int[] parts);
    }

    private final Columns columns;
    private final Judge judge;
    private final Budget budget;
    private final short[][] replies;
    private final int[] parts;
    private int turns = 1;
    private int wait;

    Splitter(Board board, Columns columns, Judge judge, Budget budget) {
        this.columns = columns;
        this.judge = judge;
        this.budget = budget;
        replies = new short[board.pegs()][columns.size];
        parts = columns.newParts();
    }

    /** Takes only one in every {@code turns} of the beginnings that lack just the last peg. */
    Splitter taking(int turn, int turns) {
        this.turns = turns;
        wait = turn;
        return this;
    }

    @Override
    public boolean extend(int slot, int colour, int copies) {
        if (slot == replies.length - 2) {
            if (wait-- > 0) {
                return false;
            }
            wait = turns - 1;
        }
        budget.spend(1);
        columns.add(replies[slot], slot, colour, copies, replies[slot + 1]);
        return true;
    }

    @Override
    public boolean finish(int[] guess, int copies) {
        int last = guess.length - 1;
        columns.split(replies[last], last, guess[last], copies, parts);
        return judge.consider(guess, parts);
    }

    /** Splits the codes by one guess of the caller's choice. */
    int[] split(Code guess) {
        int last = guess.pegs() - 1;
        for (int slot = 0; slot < last; slot++) {
            columns.add(replies[slot], slot, guess.colourAt(slot), copiesBefore(guess, slot), replies[slot + 1]);
        }
        columns.split(replies[last], last, guess.colourAt(last), copiesBefore(guess, last), parts);
        return parts;
    }

    private static int copiesBefore(Code guess, int slot) {
        int copies = 0;
        for (int earlier = 0; earlier < slot; earlier++) {
            copies += guess.colourAt(earlier) == guess.colourAt(slot) ? 1 : 0;
        }
        return copies;
    }

    /** The first of the codes that, as a guess, leaves every other one alone in its part. */
    Optional<Code> perfectAmong(List<Code> codes) {
        int pegs = replies.length;
        if (codes.size() <= (pegs + 1) * (pegs + 2) / 2) {
            for (Code code : codes) {
                if (Criterion.largest(split(code)) == 1) {
                    return Optional.of(code);
                }
            }
        }
        return Optional.empty();
    }

    static boolean canWin(int[] parts) {
        return parts[parts.length - 1] > 0;
    }
}
