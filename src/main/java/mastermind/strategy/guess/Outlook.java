package mastermind.strategy.guess;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import mastermind.rules.Board;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.solver.search.Budget;

/** One step ahead from a set of codes: for each guess, a floor under the total of guesses that it can lead to. */
final class Outlook {
    record Option(Code guess, int floor, boolean canWin) {}

    private static final Comparator<Option> MOST_HOPEFUL =
            Comparator.comparingInt(Option::floor).thenComparing(option -> !option.canWin());

    final Symmetry symmetry;

    private final Board board;
    private final List<Code> codes;
    private final Budget budget;
    private final Columns columns;
    private final Splitter splitter;
    private final long[] floors;
    private final ToLongFunction<int[]> sumOfFloors;
    private int leastFloor = Integer.MAX_VALUE;
    private int mostParts;

    Outlook(Board board, List<Code> codes, Symmetry symmetry, Budget budget) {
        this.board = board;
        this.codes = codes;
        this.symmetry = symmetry;
        this.budget = budget;
        columns = new Columns(board, codes);
        splitter = new Splitter(board, columns, (guess, parts) -> false, budget);
        floors = new long[codes.size() + 1];
        sumOfFloors = Criterion.sumOf(floors);
        // Every reply but the win, and the one with a lone white.
        assumeParts((board.pegs() + 1) * (board.pegs() + 2) / 2 - 2);
    }

    /** The least total for any {@code size} of these codes. */
    int floor(int size) {
        return (int) floors[size];
    }

    int leastFloor() {
        int perfect = 2 * codes.size() - 1;
        if (splitter.perfectAmong(codes).isPresent()) {
            return perfect;
        }
        visit((guess, parts) -> {
            leastFloor = Math.min(leastFloor, floorOf(parts));
            return leastFloor > perfect + 1;
        });
        return leastFloor;
    }

    /** The guesses that tell something and whose floor is below the limit, the most hopeful first. */
    List<Option> options(int limit) {
        if (codes.size() > 2 * board.pegs()) {
            visit(this::countParts);
            assumeParts(mostParts);
        }
        List<Option> options = new ArrayList<>();
        visit((guess, parts) -> {
            int floor = floorOf(parts);
            if (floor < limit && (Splitter.canWin(parts) || Criterion.largest(parts) < codes.size())) {
                options.add(new Option(Code.of(guess), floor, Splitter.canWin(parts)));
            }
            return true;
        });
        options.sort(MOST_HOPEFUL);
        return options;
    }

    /** The parts of three codes or more, whose floors may yet rise; the largest first. */
    List<List<Code>> openParts(Code guess) {
        Map<Feedback, List<Code>> parts = guess.divide(codes);
        return parts.values().stream()
                .filter(part -> part.size() > 2)
                .sorted(Comparator.comparingInt(part -> -part.size()))
                .toList();
    }

    private boolean countParts(int[] guess, int[] parts) {
        int count = 0;
        for (int reply = 0; reply < parts.length - 1; reply++) {
            count += Integer.signum(parts[reply]);
        }
        mostParts = Math.max(mostParts, count);
        return true;
    }

    /** If no guess has more losing replies than this, at most one code is won at once, that many next, and so on. */
    private void assumeParts(int parts) {
        int guesses = 1;
        long room = 1;
        long width = 1;
        for (int size = 1; size < floors.length; size++) {
            if (room-- == 0) {
                guesses++;
                width *= Math.max(1, parts);
                room = width - 1;
            }
            floors[size] = floors[size - 1] + guesses;
        }
    }

    private int floorOf(int[] parts) {
        return codes.size() + (int) sumOfFloors.applyAsLong(parts) - parts[parts.length - 1];
    }

    private void visit(Splitter.Judge judge) {
        new GuessWalk(board, symmetry, codes).visit(new Splitter(board, columns, judge, budget));
    }
}
