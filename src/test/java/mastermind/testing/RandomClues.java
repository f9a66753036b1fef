package mastermind.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Board;
import mastermind.rules.Clue;
import mastermind.rules.Clues;
import mastermind.rules.Code;
import mastermind.rules.Feedback;

/** Seeded positions. */
public final class RandomClues {
    private RandomClues() {}

    public static Random random(long seed) {
        return new Random(new SplittableRandom(seed).nextLong());
    }

    /** Of at most {@code mostCodes} codes, and without repeats one time in three. */
    public static Board smallBoard(Random random, int mostCodes) {
        while (true) {
            int pegs = 1 + random.nextInt(7);
            int colours = 1 + random.nextInt(9);
            if (Math.pow(colours, pegs) <= mostCodes) {
                return new Board(pegs, colours, colours < pegs || random.nextInt(3) > 0);
            }
        }
    }

    public static Clues honest(Board board, int rows, Random random) {
        Code secret = board.randomCode(random);
        return new Clues(
                board,
                Stream.generate(() -> board.randomCode(random))
                        .limit(rows)
                        .map(guess -> new Clue(guess, secret.score(guess)))
                        .toList());
    }

    /** Up to seven rows on a small board, of which none, one or two have been given some other feedback. */
    public static Clues honestOrNot(long seed) {
        Random random = random(seed);
        Board board = smallBoard(random, 3200);
        List<Clue> rows =
                new ArrayList<>(honest(board, random.nextInt(8), random).rows());
        for (int lies = Math.max(0, random.nextInt(5) - 2); lies > 0 && !rows.isEmpty(); lies--) {
            int row = random.nextInt(rows.size());
            Clue told = rows.get(row);
            rows.set(
                    row,
                    new Clue(
                            told.guess(),
                            random.nextBoolean()
                                    ? board.randomCode(random).score(told.guess())
                                    : board.scores()
                                            .get(random.nextInt(board.scores().size()))));
        }
        return new Clues(board, rows);
    }

    /** Each row loses some of its counts, or none. */
    public static Clues partlyForgotten(Clues clues, long seed) {
        Random random = random(~seed);
        return new Clues(
                clues.board(),
                clues.rows().stream()
                        .map(clue -> new Clue(
                                clue.guess(),
                                new Feedback(clue.feedback().tallies().stream()
                                        .filter(tally -> random.nextInt(5) < 3)
                                        .toList())))
                        .toList());
    }

    /** So many different rows are one key peg off, in a way that their own guess does not give away. */
    public static Clues withSlips(Clues honest, int slips, Random random) {
        List<Clue> rows = new ArrayList<>(honest.rows());
        random.ints(0, rows.size())
                .distinct()
                .limit(slips)
                .boxed()
                .toList()
                .forEach(row -> rows.set(row, slipped(rows.get(row), honest.board(), random)));
        return new Clues(honest.board(), rows);
    }

    public static Clue slipped(Clue clue, Board board, Random random) {
        List<Clue> slips = board.scores().stream()
                .filter(score -> clue.feedback().distanceTo(score) == 1)
                .map(score -> new Clue(clue.guess(), score))
                .filter(slip -> !slip.claimsWin() && slip.flawOn(board).isEmpty())
                .toList();
        return slips.get(random.nextInt(slips.size()));
    }

    /** Every rotation of one guess, with one black each. Only an odd number of pegs has such a code. */
    public static Clues rotations(int pegs) {
        return new Clues(
                new Board(pegs, pegs),
                IntStream.range(0, pegs)
                        .mapToObj(turn -> new Clue(
                                Code.of(IntStream.range(0, pegs)
                                        .map(slot -> (slot + turn) % pegs)
                                        .toArray()),
                                Feedback.of(1, pegs - 1)))
                        .toList());
    }
}
