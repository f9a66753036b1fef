package mastermind.bench;

import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import mastermind.game.ComputerMaker;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.lies.CauseRanking;
import mastermind.solver.lies.Chances;
import mastermind.solver.search.Budget;
import mastermind.solver.search.Search;
import mastermind.strategy.Adviser;
import mastermind.strategy.LyingMaker;
import mastermind.strategy.Strategy;
import mastermind.strategy.Suggestion;
import mastermind.testing.RandomPositions;

/** How well a slip is found and played through, beside a blind pick and beside hints that trust every row. */
final class LiesBench {
    private static final int GAMES = 1000;
    private static final int BANDS = 5;
    private static final int LARGE_POSITIONS = 30;
    private static final int NO_SLIP = -1;
    private static final Budget UNLIMITED = Budget.unlimited();

    private final Adviser adviser = new Adviser();
    private final Map<Position, Optional<Code>> trusting = new HashMap<>();
    private final Map<Position, Optional<Code>> guarded = new HashMap<>();

    private LiesBench() {}

    public static void main(String[] arguments) {
        LiesBench bench = new LiesBench();
        bench.contestBoard();
        bench.suspects();
        bench.guesses();
        bench.liar();
    }

    private Optional<Code> trustingHint(Position position) {
        return trusting.computeIfAbsent(position, same -> adviser.guess(position, Strategy.BEST, UNLIMITED));
    }

    private Optional<Code> guardedHint(Position position) {
        return guarded.computeIfAbsent(
                position,
                same -> adviser.suggest(
                                Chances.of(Candidates.of(position.withLies(1), UNLIMITED)), Strategy.BEST, UNLIMITED)
                        .map(Suggestion::guess));
    }

    private static Code secret(int game) {
        return Rules.CLASSIC.randomCode(RandomPositions.random(game));
    }

    /**
     * Until the secret is played or the hints run out. The slip is one key peg in the given row, and never about a win.
     */
    private static Position play(int game, int slipRow, Function<Position, Optional<Code>> hints) {
        Random random = RandomPositions.random(~game);
        Position position = Position.none(Rules.CLASSIC);
        for (Optional<Code> guess = hints.apply(position); guess.isPresent(); guess = hints.apply(position)) {
            Clue truth = new Clue(guess.get(), Scoring.STANDARD.score(secret(game), guess.get()));
            if (truth.claimsWin()) {
                return position.with(truth);
            }
            position = position.with(
                    position.size() == slipRow ? RandomPositions.slipped(truth, Rules.CLASSIC, random) : truth);
        }
        return position;
    }

    /**
     * The ranking is judged at the first contradiction, when it knows least. Each single row is taken with its share
     * among the single rows, since every game has one slip.
     */
    private void suspects() {
        int ranked = 0;
        int first = 0;
        double blind = 0;
        double[][] bands = new double[BANDS][3];
        for (int game = 0; ranked < GAMES; game++) {
            Position position = play(game, game % 3, this::trustingHint);
            if (trustingHint(position).isEmpty()) {
                List<CauseRanking.WrongRows> causes = CauseRanking.of(
                                Chances.of(Candidates.of(position.withLies(1), UNLIMITED)), true, UNLIMITED)
                        .slips()
                        .stream()
                        .filter(cause -> cause.rows().size() == 1)
                        .toList();
                double all = causes.stream()
                        .mapToDouble(CauseRanking.WrongRows::chance)
                        .sum();
                ranked++;
                first += causes.get(0).rows().contains(game % 3) ? 1 : 0;
                blind += 1.0 / causes.size();
                for (CauseRanking.WrongRows cause : causes) {
                    double share = cause.chance() / all;
                    double[] band = bands[Math.min(BANDS - 1, (int) (share * BANDS))];
                    band[0]++;
                    band[1] += share;
                    band[2] += cause.rows().contains(game % 3) ? 1 : 0;
                }
            }
        }
        System.out.printf(
                "First suspect right in %d of %d games; a blind pick among the suspects in %.0f%n",
                first, ranked, blind);
        for (double[] band : bands) {
            System.out.printf(
                    "  %4.0f suspects, stated %.0f%%, true %.0f%%%n",
                    band[0], 100 * band[1] / band[0], 100 * band[2] / band[0]);
        }
    }

    private void guesses() {
        report("hint --lies 1, with a slip", game -> play(game, game % 3, this::guardedHint));
        report("hint --lies 1, honest", game -> play(game, NO_SLIP, this::guardedHint));
        report("hint, honest", game -> play(game, NO_SLIP, this::trustingHint));
    }

    private static void report(String name, IntFunction<Position> games) {
        IntSummaryStatistics rows = IntStream.range(0, GAMES)
                .mapToObj(games)
                .mapToInt(Position::size)
                .summaryStatistics();
        System.out.printf("%s: mean %.3f guesses, worst %d%n", name, rows.getAverage(), rows.getMax());
    }

    private void liar() {
        Map<Integer, Integer> lies = new TreeMap<>();
        report("hint --lies 1, against the lying maker", game -> {
            Position position = Position.none(Rules.CLASSIC);
            while (position.rows().stream().noneMatch(Clue::claimsWin)) {
                Code guess = guardedHint(position).orElseThrow();
                position = position.with(new Clue(
                        guess,
                        LyingMaker.score(
                                position,
                                guess,
                                secret(game),
                                game,
                                ComputerMaker.usualTries(Rules.CLASSIC).getAsInt() - 1 - position.size(),
                                UNLIMITED)));
            }
            lies.merge(
                    position.wrongRows(secret(game)).keySet().stream().findAny().orElse(NO_SLIP) + 1, 1, Integer::sum);
            return position;
        });
        System.out.println("  games by the row of the lie, 0 for a win before it: " + lies);
    }

    /** The peer is the plain way to the suspects alone: leave out each row in turn. */
    private void contestBoard() {
        Timings ours = new Timings();
        Timings plain = new Timings();
        for (int seed = 0; seed < LARGE_POSITIONS; seed++) {
            Random random = RandomPositions.random(seed);
            Position position =
                    RandomPositions.withSlips(RandomPositions.honest(new Rules(10, 100), 100, random), 1, random);
            ours.time(() -> {
                Chances candidates = Chances.of(Candidates.withFewestLies(position, UNLIMITED)
                        .orElseThrow()
                        .toPlayOn());
                return List.of(
                        CauseRanking.of(candidates, true, UNLIMITED),
                        adviser.suggest(candidates, Strategy.BEST, UNLIMITED).orElseThrow());
            });
            plain.time(() -> IntStream.range(0, position.size())
                    .filter(row ->
                            Search.anyCode(position.without(row), UNLIMITED).isPresent())
                    .count());
        }
        System.out.printf(
                "10x100, 100 rows, one lie, ranking and guess: median %.0f ms, worst %.0f ms; %.1f times as long as the unranked suspects alone%n",
                ours.percentile(50), ours.worst(), ours.total() / plain.total());
    }
}
