package mastermind.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.rules.Score;
import mastermind.rules.Scoring;
import mastermind.testing.RandomPositions;

/** Fresh positions of each generated family. In four of ten, one row's feedback is off by one key peg. */
final class Families {
    static final List<String> NAMES = List.of(
            "closing", "dense", "full", "midgame", "opening", "shuffles", "sweep", "table", "tiny", "whites", "wide");

    private static final Rules CONTEST = new Rules(10, 100);
    private static final int[][] TABLES = {{3, 6}, {4, 6}, {4, 6}, {4, 8}, {4, 10}, {5, 8}, {6, 9}};

    private final Random random;

    Families(long seed) {
        random = RandomPositions.random(seed);
    }

    Position next(String family) {
        Position honest = switch (family) {
            case "tiny" -> blind(new Rules(between(1, 3), between(1, 3)), between(1, 4));
            case "table" -> {
                int[] size = TABLES[random.nextInt(TABLES.length)];
                yield blind(new Rules(size[0], size[1]), between(1, 10));
            }
            case "opening" -> blind(CONTEST, between(1, 10));
            case "midgame" -> blind(CONTEST, between(11, 40));
            case "full" -> blind(CONTEST, 100);
            case "dense" -> blind(new Rules(10, between(6, 30)), between(4, 20));
            case "wide" -> blind(new Rules(between(11, 16), between(4, 12)), between(1, 40));
            case "closing" -> closing(between(2, 40));
            case "shuffles" ->
                scored(
                        CONTEST,
                        secret -> Stream.generate(() -> shuffled(secret)).limit(between(1, 30)));
            case "whites" -> whites(new Rules(10, List.of(12, 20, 40, 100).get(random.nextInt(4))));
            case "sweep" -> sweep();
            default -> throw new IllegalArgumentException(family);
        };
        return random.nextInt(10) < 4 ? withSlip(honest) : honest;
    }

    Position withSlip(Position position) {
        List<Clue> rows = new ArrayList<>(position.rows());
        int row = random.nextInt(rows.size());
        Clue told = rows.get(row);
        List<Score> slips = position.rules().scores().stream()
                .filter(score -> told.feedback().distanceTo(score) == 1)
                .toList();
        rows.set(row, new Clue(told.guess(), slips.get(random.nextInt(slips.size()))));
        return new Position(position.rules(), rows);
    }

    private Position blind(Rules rules, int rows) {
        return RandomPositions.honest(rules, rows, random);
    }

    /** Guesses that come ever nearer to the secret. */
    private Position closing(int rows) {
        return scored(
                CONTEST,
                secret -> IntStream.rangeClosed(1, rows).mapToObj(row -> near(secret, CONTEST, 0.8 * row / rows)));
    }

    private Position whites(Rules rules) {
        return scored(
                rules,
                secret -> Stream.generate(() -> shuffled(near(secret, rules, 0.4)))
                        .filter(guess -> Scoring.STANDARD.score(secret, guess).black() == 0)
                        .limit(between(2, 30)));
    }

    /** A methodical player: blocks of fresh colours, then rows of a few colours each. */
    private Position sweep() {
        int[] order = random.ints(0, 100).distinct().limit(100).toArray();
        Stream<Code> blocks = IntStream.range(0, between(3, 10))
                .mapToObj(block -> Code.of(Arrays.copyOfRange(order, 10 * block, 10 * block + 10)));
        Stream<Code> probes = Stream.generate(() -> {
                    int[] few =
                            random.ints(0, 100).distinct().limit(between(1, 5)).toArray();
                    return Code.of(random.ints(10, 0, few.length)
                            .map(pick -> few[pick])
                            .sorted()
                            .toArray());
                })
                .limit(between(0, 25));
        return scored(CONTEST, secret -> Stream.concat(blocks, probes));
    }

    private Position scored(Rules rules, Function<Code, Stream<Code>> guesses) {
        Code secret = rules.randomCode(random);
        return new Position(
                rules,
                guesses.apply(secret)
                        .map(guess -> new Clue(guess, Scoring.STANDARD.score(secret, guess)))
                        .toList());
    }

    private Code near(Code secret, Rules rules, double kept) {
        return Code.of(secret.colours()
                .map(colour -> random.nextDouble() < kept ? colour : random.nextInt(rules.colours()))
                .toArray());
    }

    private Code shuffled(Code code) {
        return Code.of(random.ints(0, code.pegs())
                .distinct()
                .limit(code.pegs())
                .map(code::colourAt)
                .toArray());
    }

    private int between(int least, int most) {
        return least + random.nextInt(most - least + 1);
    }
}
