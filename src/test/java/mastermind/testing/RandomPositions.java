package mastermind.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Fact;
import mastermind.rules.Feedback;
import mastermind.rules.FeedbackKind;
import mastermind.rules.KnownFacts;
import mastermind.rules.Marks;
import mastermind.rules.Position;
import mastermind.rules.Repeats;
import mastermind.rules.RuleOption;
import mastermind.rules.Rules;
import mastermind.rules.Score;
import mastermind.rules.Scoring;
import mastermind.rules.Secret;

/** Seeded positions. */
public final class RandomPositions {
    public static final List<FeedbackKind> COUNTED =
            List.of(FeedbackKind.WHOLE, FeedbackKind.BLACK, FeedbackKind.TOTAL, FeedbackKind.UNKNOWN);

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
                        .map(guess -> new Clue(guess, Scoring.STANDARD.score(secret, guess)))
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
                                    ? Scoring.STANDARD.score(rules.randomCode(random), told.guess())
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
                                clue.guess(), forgotten(clue.feedback(), random.nextInt(5) < 3, random.nextInt(5) < 3)))
                        .toList());
    }

    private static Feedback forgotten(Feedback whole, boolean keepsBlacks, boolean keepsTotal) {
        FeedbackKind withBlacks = keepsTotal ? FeedbackKind.WHOLE : FeedbackKind.BLACK;
        FeedbackKind without = keepsTotal ? FeedbackKind.TOTAL : FeedbackKind.UNKNOWN;
        return (keepsBlacks ? withBlacks : without).of(new Score(whole.black(), whole.white()));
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

    /**
     * Up to {@code mostRows} rows under any rule of feedback. Guesses are often the secret or a shuffle of it, and some
     * rows are wrong or known in part.
     */
    public static Position rough(long seed, int mostCodes, int mostRows) {
        Random random = random(seed);
        Rules board = smallBoard(random, mostCodes);
        Rules rules = new Rules(
                board.pegs(),
                board.colours(),
                board.secretRepeats(),
                List.of(FeedbackKind.WHOLE, FeedbackKind.BLACK, FeedbackKind.TOTAL)
                        .get(Math.max(0, random.nextInt(4) - 1)));
        Code secret = rules.randomCode(random);
        List<Clue> rows = new ArrayList<>();
        for (int left = 1 + random.nextInt(mostRows); left > 0; left--) {
            Code guess =
                    random.nextInt(3) == 0 ? secret.swapped(0, random.nextInt(rules.pegs())) : rules.randomCode(random);
            Score score = BruteForce.score(random.nextInt(5) == 0 ? rules.randomCode(random) : secret, guess);
            FeedbackKind kind = rules.feedback() == FeedbackKind.WHOLE && random.nextBoolean()
                    ? COUNTED.get(random.nextInt(4))
                    : rules.feedback();
            rows.add(new Clue(guess, (random.nextInt(12) == 0 ? FeedbackKind.UNKNOWN : kind).of(score)));
        }
        return new Position(rules, rows);
    }

    /**
     * Up to eleven rows, of which up to five have any feedback at all. In every third position some counts are lost.
     */
    public static Position withAnyLies(long seed) {
        Random random = random(seed);
        Rules rules = smallBoard(random, 700);
        List<Clue> rows =
                new ArrayList<>(honest(rules, random.nextInt(12), random).rows());
        for (int lies = random.nextInt(6); lies > 0 && !rows.isEmpty(); lies--) {
            int row = random.nextInt(rows.size());
            rows.set(
                    row,
                    new Clue(
                            rows.get(row).guess(),
                            rules.scores().get(random.nextInt(rules.scores().size()))));
        }
        Position position = new Position(rules, rows);
        return seed % 3 == 0 ? partlyForgotten(position, seed) : position;
    }

    /** The board's size with any other rules that it can be played under. */
    public static Rules varied(Rules board, Random random) {
        FeedbackKind told = List.of(
                        FeedbackKind.WHOLE,
                        FeedbackKind.WHOLE,
                        FeedbackKind.SLOTS,
                        FeedbackKind.SLOTS,
                        FeedbackKind.WHOLE,
                        FeedbackKind.BLACK,
                        FeedbackKind.TOTAL)
                .get(random.nextInt(7));
        Rules rules = board.withFeedback(told)
                .with(RuleOption.LEADING_ZERO, board.colours() < 2 || random.nextInt(3) > 0 ? "yes" : "no")
                .withRepeats(board.secretRepeats() || random.nextBoolean() ? board.repeats() : Repeats.GUESSES);
        Rules scored = Scoring.values()[random.nextInt(Scoring.values().length)].applyTo(rules);
        return scored.isTooLargeForItsScoring() || random.nextInt(4) == 0 ? rules : scored;
    }

    /** Up to four of any kind, which need not leave a secret. */
    public static KnownFacts anyFacts(Rules rules, Random random) {
        return KnownFacts.NONE.stating(Stream.generate(() -> {
                    int slot = random.nextInt(rules.pegs());
                    int colour = random.nextInt(rules.colours());
                    return List.of(
                                    Fact.holds(slot, colour),
                                    Fact.lacks(slot, colour),
                                    Fact.in(colour),
                                    Fact.out(colour))
                            .get(random.nextInt(4));
                })
                .limit(random.nextInt(5))
                .collect(Collectors.toSet()));
    }

    /**
     * Under {@link #varied} rules, with known facts half the time. Some rows are wrong, forgotten, or scored by another
     * rule.
     */
    public static Position underAnyRules(long seed, int mostCodes, int mostRows) {
        Random random = random(seed);
        Rules rules = varied(smallBoard(random, mostCodes), random);
        Secret secret = rules.randomSecret(random);
        Scoring scoring = random.nextInt(5) == 0
                ? rules.withScoring(Scoring.UNKNOWN).randomSecret(random).scoring()
                : secret.scoring();
        KnownFacts known = Stream.generate(() -> anyFacts(rules, random))
                .filter(facts -> BruteForce.hasFacts(facts, secret.code()))
                .findFirst()
                .filter(facts -> random.nextBoolean())
                .orElse(KnownFacts.NONE);
        List<Clue> rows = new ArrayList<>();
        for (int left = 1 + random.nextInt(mostRows); left > 0; left--) {
            Code guess = rules.ofGuesses().randomCode(random);
            Score score = BruteForce.score(
                    rules, scoring, random.nextInt(8) == 0 ? rules.randomCode(random) : secret.code(), guess);
            if (rules.hasMarks() && random.nextInt(12) == 0) {
                score = score.marks()
                        .with(random.nextInt(rules.pegs()), Marks.Mark.values()[random.nextInt(3)])
                        .score();
            }
            rows.add(new Clue(guess, random.nextInt(15) == 0 ? FeedbackKind.UNKNOWN.of(score) : rules.told(score)));
        }
        return new Position(rules, known, rows, 0);
    }
}
