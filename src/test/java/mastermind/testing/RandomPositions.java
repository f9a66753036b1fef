package mastermind.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.Position;
import mastermind.rules.Rules;

/** Seeded positions. */
public final class RandomPositions {
    private RandomPositions() {}

    public static Random random(long seed) {
        return new Random(new SplittableRandom(seed).nextLong());
    }

    /** Of at most {@code mostCodes} codes, and without repeats one time in three. */
    public static Rules smallBoard(Random random, int mostCodes) {
        while (true) {
            int pegs = 1 + random.nextInt(7);
            int colours = 1 + random.nextInt(9);
            if (Math.pow(colours, pegs) <= mostCodes) {
                return new Rules(pegs, colours, colours < pegs || random.nextInt(3) > 0);
            }
        }
    }

    public static Position honest(Rules rules, int rows, Random random) {
        Code secret = rules.randomCode(random);
        return new Position(
                rules,
                Stream.generate(() -> rules.randomCode(random))
                        .limit(rows)
                        .map(guess -> new Clue(guess, secret.score(guess)))
                        .toList());
    }

    /** Up to seven rows on a small board, of which none, one or two have been given some other feedback. */
    public static Position honestOrNot(long seed) {
        Random random = random(seed);
        Rules rules = smallBoard(random, 3200);
        List<Clue> rows =
                new ArrayList<>(honest(rules, random.nextInt(8), random).rows());
        for (int lies = Math.max(0, random.nextInt(5) - 2); lies > 0 && !rows.isEmpty(); lies--) {
            int row = random.nextInt(rows.size());
            Clue told = rows.get(row);
            rows.set(
                    row,
                    new Clue(
                            told.guess(),
                            random.nextBoolean()
                                    ? rules.randomCode(random).score(told.guess())
                                    : rules.scores()
                                            .get(random.nextInt(rules.scores().size()))));
        }
        return new Position(rules, rows);
    }

    /** Each row loses some of its counts, or none. */
    public static Position partlyForgotten(Position position, long seed) {
        Random random = random(~seed);
        return new Position(
                position.rules(),
                position.rows().stream()
                        .map(clue -> new Clue(
                                clue.guess(),
                                new Feedback(clue.feedback().tallies().stream()
                                        .filter(tally -> random.nextInt(5) < 3)
                                        .toList())))
                        .toList());
    }

    /** So many different rows are one key peg off, in a way that their own guess does not give away. */
    public static Position withSlips(Position honest, int slips, Random random) {
        List<Clue> rows = new ArrayList<>(honest.rows());
        random.ints(0, rows.size())
                .distinct()
                .limit(slips)
                .boxed()
                .toList()
                .forEach(row -> rows.set(row, slipped(rows.get(row), honest.rules(), random)));
        return new Position(honest.rules(), rows);
    }

    public static Clue slipped(Clue clue, Rules rules, Random random) {
        List<Clue> slips = rules.scores().stream()
                .filter(score -> clue.feedback().distanceTo(score) == 1)
                .map(score -> new Clue(clue.guess(), score))
                .filter(slip -> !slip.claimsWin() && slip.flawOn(rules).isEmpty())
                .toList();
        return slips.get(random.nextInt(slips.size()));
    }

    /** Every rotation of one guess, with one black each. Only an odd number of pegs has such a code. */
    public static Position rotations(int pegs) {
        return new Position(
                new Rules(pegs, pegs),
                IntStream.range(0, pegs)
                        .mapToObj(turn -> new Clue(
                                Code.of(IntStream.range(0, pegs)
                                        .map(slot -> (slot + turn) % pegs)
                                        .toArray()),
                                Feedback.of(1, pegs - 1)))
                        .toList());
    }
}
