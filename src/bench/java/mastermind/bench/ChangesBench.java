package mastermind.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.lies.CauseRanking;
import mastermind.solver.search.Budget;
import mastermind.strategy.Adviser;
import mastermind.strategy.Strategy;
import mastermind.testing.RandomPositions;

/**
 * This benchmark plays classic games against makers who slip, miscount, change the secret or dodge. It measures what
 * the causes and the audit say of them.
 */
final class ChangesBench {
    private static final Rules RULES = Rules.CLASSIC;
    private static final Budget UNLIMITED = Budget.unlimited();
    private static final int MOST_ROWS = 40;
    private static final int BANDS = 5;

    /** The first six are those of the published trial. The model was not built for the others. */
    private enum Maker {
        SLIPS_ONCE,
        SLIPS_TWICE,
        ANYWHERE,
        CHANGES_IN_ROWS_3_TO_5,
        CHANGES_WHEN_GUESSED,
        CHANGES_A_PEG_WHEN_GUESSED,
        SWAPS_WHEN_TWO_ARE_IN_PLACE,
        CHANGES_TWO_PEGS_WHEN_GUESSED,
        CHANGES_TWICE,
        SLIPS_AND_CHANGES
    }

    /** This class is one game, with what really happened in it. */
    private final class Played {
        private final Maker maker;
        private final Random random;
        private final List<Integer> slipRows = new ArrayList<>(List.of(0, 1, 2, 3));
        private final int changeRow;
        private final List<Integer> changes = new ArrayList<>();
        private final List<Integer> slips = new ArrayList<>();
        private Position position = Position.none(RULES);
        private Code secret;

        Played(Maker maker, long seed) {
            this.maker = maker;
            random = RandomPositions.random(seed);
            secret = RULES.randomCode(random);
            changeRow = 2 + random.nextInt(3);
            Collections.shuffle(maker == Maker.SLIPS_TWICE ? slipRows : slipRows.subList(0, 3), random);
            while (position.size() < MOST_ROWS && position.rows().stream().noneMatch(Clue::claimsWin)) {
                position = position.with(answer(guess()));
            }
        }

        private Code guess() {
            if (Candidates.of(position, UNLIMITED).any().isPresent()) {
                return usual.computeIfAbsent(
                        position,
                        same -> adviser.guess(same, Strategy.BEST, UNLIMITED).orElseThrow());
            }
            CauseRanking ranking = CauseRanking.of(position, UNLIMITED);
            Stream.of(CauseRanking.Kind.values()).forEach(kind -> state(ranking.chanceOf(kind), isCausedBy(kind)));
            return Adviser.despite(ranking, position, UNLIMITED).orElseThrow().guess();
        }

        private boolean isCausedBy(CauseRanking.Kind kind) {
            return switch (kind) {
                case SLIP -> changes.isEmpty() && !slips.isEmpty();
                case RULE -> maker == Maker.ANYWHERE;
                case CHANGE -> changes.size() == 1 && slips.isEmpty();
            };
        }

        private Clue answer(Code guess) {
            for (Code old = secret; wantsToChange(guess) && changes.size() < (maker == Maker.CHANGES_TWICE ? 2 : 1); ) {
                secret = another(old);
                if (!secret.equals(old) && !secret.equals(guess)) {
                    changes.add(position.size());
                    break;
                }
                secret = old;
            }
            Clue truth = new Clue(
                    guess, (maker == Maker.ANYWHERE ? Scoring.ANYWHERE : Scoring.STANDARD).score(secret, guess));
            int wanted = maker == Maker.SLIPS_TWICE
                    ? 2
                    : maker == Maker.SLIPS_ONCE || maker == Maker.SLIPS_AND_CHANGES ? 1 : 0;
            if (truth.claimsWin() || !slipRows.subList(0, wanted).contains(position.size())) {
                return truth;
            }
            slips.add(position.size());
            return RandomPositions.slipped(truth, RULES, random);
        }

        private boolean wantsToChange(Code guess) {
            return switch (maker) {
                case SLIPS_ONCE, SLIPS_TWICE, ANYWHERE -> false;
                case CHANGES_IN_ROWS_3_TO_5 -> position.size() == changeRow;
                case SWAPS_WHEN_TWO_ARE_IN_PLACE ->
                    position.size() > 0
                            && RULES.score(secret, guess).black() >= 2
                            && secret.colours().distinct().count() > 2;
                default -> position.size() > 0 && guess.equals(secret);
            };
        }

        private Code another(Code old) {
            Code onePeg = old.with(random.nextInt(RULES.pegs()), random.nextInt(RULES.colours()));
            return switch (maker) {
                case CHANGES_A_PEG_WHEN_GUESSED -> onePeg;
                case CHANGES_TWO_PEGS_WHEN_GUESSED ->
                    onePeg.with(random.nextInt(RULES.pegs()), random.nextInt(RULES.colours()));
                case SWAPS_WHEN_TWO_ARE_IN_PLACE ->
                    old.swapped(random.nextInt(RULES.pegs()), random.nextInt(RULES.pegs()));
                default -> RULES.randomCode(random);
            };
        }
    }

    private final Adviser adviser = new Adviser();
    private final Map<Position, Code> usual = new ConcurrentHashMap<>();

    /** For each band of stated chances, this holds how many were stated, their sum, and how many came true. */
    private final double[][] bands = new double[BANDS][3];

    private ChangesBench() {}

    /** The argument, if any, is the number of games for each maker. */
    public static void main(String[] arguments) {
        ChangesBench bench = new ChangesBench();
        int games = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 400;
        System.out.println(
                "| Maker | Guesses, worst | Games with several wrong rows | A change leads | With the right row |");
        Stream.of(Maker.values()).forEach(maker -> bench.play(maker, games));
        for (double[] band : bench.bands) {
            System.out.printf(
                    "%5.0f chances, stated %.0f%%, true %.0f%%%n",
                    band[0], 100 * band[1] / band[0], 100 * band[2] / band[0]);
        }
        contestBoard();
    }

    private synchronized void state(double chance, boolean cameTrue) {
        double[] band = bands[Math.min(BANDS - 1, (int) (chance * BANDS))];
        band[0]++;
        band[1] += chance;
        band[2] += cameTrue ? 1 : 0;
    }

    private void play(Maker maker, int games) {
        List<Played> all = IntStream.range(0, games)
                .parallel()
                .mapToObj(game -> new Played(maker, game))
                .toList();
        IntSummaryStatistics rows =
                all.stream().mapToInt(game -> game.position.size()).summaryStatistics();
        int judged = 0;
        int led = 0;
        int right = 0;
        for (Played game : all) {
            if (game.position.wrongRows(game.secret).size() >= (maker == Maker.SLIPS_ONCE ? 1 : 2)) {
                Optional<CauseRanking.Change> change = CauseRanking.given(game.secret, game.position, UNLIMITED)
                        .leadingChange();
                judged++;
                led += change.isPresent() ? 1 : 0;
                right += change.filter(found ->
                                        game.changes.contains(found.where().row()))
                                .isPresent()
                        ? 1
                        : 0;
            }
        }
        System.out.printf(
                "| %s | %.2f, %d | %d | %.0f%% | %.0f%% |%n",
                maker,
                rows.getAverage(),
                rows.getMax(),
                judged,
                100.0 * led / judged,
                100.0 * right / Math.max(1, led));
    }

    /** Times the causes and a guess on 100 rows at 10×100, with one slip and with a change of the secret. */
    private static void contestBoard() {
        Rules rules = new Rules(10, 100);
        Timings slips = new Timings();
        Timings changes = new Timings();
        for (int seed = 0; seed < 20; seed++) {
            Random random = RandomPositions.random(seed);
            Position honest = RandomPositions.honest(rules, 100, random);
            int row = 1 + random.nextInt(99);
            List<Clue> rows = new ArrayList<>(honest.first(row).rows());
            rows.addAll(RandomPositions.honest(rules, 100 - row, random).rows());
            Map.of(slips, RandomPositions.withSlips(honest, 1, random), changes, honest.withRows(rows))
                    .forEach((timings, position) -> {
                        if (Candidates.of(position, UNLIMITED).any().isEmpty()) {
                            timings.time(
                                    () -> Adviser.despite(CauseRanking.of(position, UNLIMITED), position, UNLIMITED)
                                            .orElseThrow());
                        }
                    });
        }
        System.out.printf("10x100, 100 rows, the causes and a guess, ms: one slip %s; a change %s%n", slips, changes);
    }
}
