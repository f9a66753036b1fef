package mastermind.solver.count;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import mastermind.rules.Board;
import mastermind.rules.Clues;
import mastermind.rules.Code;
import mastermind.solver.search.Budget;
import mastermind.solver.search.Enumeration;
import mastermind.solver.search.Survey;

/** Codes that fit the clues: all of them in order if {@code whole}, or else a roughly even draw, with repeats. */
public record Sample(List<Code> codes, boolean whole) {
    private static final int PASSES = 4;
    private static final int SHUFFLE_MOVES = 24;

    public Sample {
        codes = List.copyOf(codes);
    }

    /** Every code if there are at most {@code mostListed}, or else a draw of {@code size}. The same for the same seed. */
    public static Sample of(Clues clues, int mostListed, int size, long seed, Budget budget) {
        if (Enumeration.count(clues, mostListed, budget) <= mostListed) {
            return new Sample(Enumeration.list(clues, mostListed, budget).orElseThrow(), true);
        }
        Random random = new Random(seed);
        Survey survey = new Survey(clues, random, budget);
        List<Survey.Draw> draws = new ArrayList<>();
        for (int width = Math.max(1, size / (2 * PASSES)); draws.isEmpty(); width *= 2) {
            for (int pass = 0; pass < PASSES; pass++) {
                draws.addAll(survey.run(width));
            }
        }
        List<Code> codes = new ArrayList<>();
        double gap = draws.stream().mapToDouble(Survey.Draw::weight).sum() / size;
        double position = random.nextDouble() * gap;
        for (Survey.Draw draw : draws) {
            for (position += draw.weight(); position >= gap; position -= gap) {
                budget.spend(1);
                codes.add(shuffled(draw.code(), clues, random));
            }
        }
        return new Sample(codes, false);
    }

    /** A short random walk among the codes that fit, which parts the copies of one draw and favours no code. */
    private static Code shuffled(Code start, Clues clues, Random random) {
        Board board = clues.board();
        Code code = start;
        for (int move = 0; move < SHUFFLE_MOVES; move++) {
            int slot = random.nextInt(board.pegs());
            int colour = random.nextInt(board.colours());
            boolean swaps = random.nextBoolean();
            Code next = swaps ? code.swapped(slot, random.nextInt(board.pegs())) : code.with(slot, colour);
            if ((swaps || board.repeats() || code.count(colour) == 0) && clues.fit(next)) {
                code = next;
            }
        }
        return code;
    }
}
