package mastermind.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.game.Alphabets;
import mastermind.game.Game;
import mastermind.notation.GameWriter;
import mastermind.notation.text.Format;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.solver.search.Budget;
import mastermind.testing.Texts;
import mastermind.testing.Verdicts;

/** Looks for slow positions by changing the slowest known ones a little at a time, and writes out what it finds. */
final class Hunt {
    private static final int STARTS = 12;
    private static final long STEPS_FOR_EACH = 12_000_000;
    private static final long MOST_STEPS = 6_000_000;

    private Hunt() {}

    public static void main(String[] arguments) throws IOException {
        List<Position> known = Stream.of("slowest", "traps", "sweep", "midgame")
                .flatMap(family -> Texts.positions(family).stream())
                .filter(position -> position.rules().pegs() <= 10)
                .toList();
        Map<Position, Long> steps = known.stream()
                .distinct()
                .collect(Collectors.toMap(position -> position, Hunt::steps, Long::max, LinkedHashMap::new));
        List<Position> found = steps.keySet().stream()
                .sorted(Comparator.comparing(steps::get).reversed())
                .limit(STARTS)
                .toList()
                .parallelStream()
                .map(Hunt::climb)
                .toList();
        Files.writeString(
                Path.of("target", "hunted.in"),
                found.stream()
                        .map(position -> GameWriter.copy(
                                        Game.copiedFrom(
                                                position,
                                                Alphabets.fromOne(
                                                        position.rules().colours())),
                                        Format.CONTEST)
                                .substring("1\n".length()))
                        .collect(Collectors.joining("", found.size() + "\n", "")));
    }

    private static Position climb(Position start) {
        Random random = new Random(1);
        Families slips = new Families(1);
        Position slowest = start;
        long most = steps(start);
        for (long spent = 0; spent < STEPS_FOR_EACH; ) {
            Position changed = random.nextInt(3) == 0 ? slips.withSlip(slowest) : withOtherPeg(slowest, random);
            long steps = steps(changed);
            spent += steps + 100;
            if (steps >= most) {
                most = steps;
                slowest = changed;
            }
        }
        System.out.printf(
                "%d rows on %d colours: from %d steps to %d%n",
                start.size(), start.rules().colours(), steps(start), most);
        return slowest;
    }

    private static Position withOtherPeg(Position position, Random random) {
        List<Clue> rows = new ArrayList<>(position.rows());
        int row = random.nextInt(rows.size());
        Code guess = rows.get(row)
                .guess()
                .with(
                        random.nextInt(position.rules().pegs()),
                        random.nextInt(position.rules().colours()));
        rows.set(row, new Clue(guess, rows.get(row).feedback()));
        return new Position(position.rules(), rows);
    }

    private static long steps(Position position) {
        Budget[] budget = new Budget[1];
        budget[0] = Budget.until(() -> budget[0].steps() > MOST_STEPS);
        Verdicts.of(position, budget[0]);
        return budget[0].steps();
    }
}
