package mastermind.bench;

import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import mastermind.notation.text.Spelling;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;
import mastermind.rules.Secret;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.lies.CauseRanking;
import mastermind.solver.search.Budget;
import mastermind.strategy.Adviser;
import mastermind.strategy.Strategy;
import mastermind.testing.BruteForce;
import mastermind.testing.RandomPositions;

/** How well another scoring is told from a slip, and what it costs not to know the rule. */
final class RulesBench {
    private static final int GAMES = 1000;
    private static final int MOST_GAMES = 10_000;
    private static final int LARGE_POSITIONS = 30;
    private static final int NO_SLIP = -1;
    private static final Budget UNLIMITED = Budget.unlimited();
    private static final List<Scoring> SCORINGS =
            Rules.CLASSIC.withScoring(Scoring.UNKNOWN).scorings();

    private final Adviser adviser = new Adviser();
    private final Map<Position, Optional<Code>> hints = new HashMap<>();

    private RulesBench() {}

    public static void main(String[] arguments) {
        RulesBench bench = new RulesBench();
        bench.largeBoard();
        bench.causes(Strategy.BEST);
        bench.hints.clear();
        bench.causes(Strategy.ENTROPY);
        bench.hints.clear();
        bench.guesses();
    }

    /** Until the secret is played or the hints run out. */
    private Position play(Rules rules, Strategy strategy, Secret secret, int slipRow, Random random) {
        Position position = Position.none(rules);
        for (Optional<Code> guess = hint(position, strategy); guess.isPresent(); guess = hint(position, strategy)) {
            Clue truth = new Clue(guess.get(), rules.answer(secret, guess.get()));
            if (truth.claimsWin()) {
                return position.with(truth);
            }
            position =
                    position.with(position.size() == slipRow ? RandomPositions.slipped(truth, rules, random) : truth);
        }
        return position;
    }

    private Optional<Code> hint(Position position, Strategy strategy) {
        return hints.computeIfAbsent(position, same -> adviser.guess(position, strategy, UNLIMITED));
    }

    /** Judged at the first contradiction, in games that have one. */
    private void causes(Strategy strategy) {
        System.out.printf("Playing by %s, what leads at the first contradiction:%n", Spelling.of(strategy));
        for (Scoring maker : SCORINGS) {
            int leads = 0;
            int games = 0;
            int ranked = 0;
            for (; ranked < GAMES && games < MOST_GAMES; games++) {
                Random random = RandomPositions.random(games);
                Position position = play(
                        Rules.CLASSIC,
                        strategy,
                        new Secret(Rules.CLASSIC.randomCode(random), maker),
                        maker == Scoring.STANDARD ? games % 3 : NO_SLIP,
                        random);
                if (hint(position, strategy).isEmpty()) {
                    ranked++;
                    CauseRanking ranking = CauseRanking.of(position, UNLIMITED);
                    boolean right = maker == Scoring.STANDARD
                            ? ranking.isLedBy(CauseRanking.Kind.SLIP)
                            : ranking.leadingFix()
                                    .filter(first -> first.fix() == maker)
                                    .isPresent();
                    leads += right ? 1 : 0;
                }
            }
            System.out.printf(
                    "  %s: right in %d of %d, from %d games played%n",
                    maker == Scoring.STANDARD ? "one slip" : Spelling.of(maker), leads, ranked, games);
        }
    }

    private void guesses() {
        System.out.println(
                "Guesses over every secret, with the rule unknown, known, and taken for the standard until no code fits:");
        for (Scoring maker : SCORINGS) {
            List<Secret> secrets = BruteForce.codes(Rules.CLASSIC).stream()
                    .map(code -> new Secret(code, maker))
                    .toList();
            System.out.printf(
                    "  %-8s %s; %s; %s%n",
                    Spelling.of(maker),
                    summary(
                            secrets,
                            secret -> play(
                                    Rules.CLASSIC.withScoring(Scoring.UNKNOWN),
                                    Strategy.BEST,
                                    secret,
                                    NO_SLIP,
                                    new Random(0))),
                    summary(
                            secrets,
                            secret -> play(
                                    Rules.CLASSIC.withScoring(maker), Strategy.BEST, secret, NO_SLIP, new Random(0))),
                    summary(secrets, this::playOn));
        }
    }

    /** As Assist advises a player who adopts nothing. */
    private Position playOn(Secret secret) {
        Position position = play(Rules.CLASSIC, Strategy.BEST, secret, NO_SLIP, new Random(0));
        while (!position.row(position.size() - 1).claimsWin()) {
            Code guess = Adviser.despite(CauseRanking.of(position, UNLIMITED), position, UNLIMITED)
                    .orElseThrow()
                    .guess();
            position = position.with(new Clue(guess, Rules.CLASSIC.answer(secret, guess)));
        }
        return position;
    }

    private static String summary(List<Secret> secrets, Function<Secret, Position> game) {
        List<Position> games = secrets.stream().map(game).toList();
        IntSummaryStatistics rows = games.stream().mapToInt(Position::size).summaryStatistics();
        return "%d won, mean %.3f, worst %d"
                .formatted(
                        games.stream()
                                .filter(played -> played.row(played.size() - 1).claimsWin())
                                .count(),
                        rows.getAverage(),
                        rows.getMax());
    }

    /** The peer scores every code under every rule, which gives the rules that fit and nothing more. */
    private void largeBoard() {
        Rules rules = new Rules(6, 10);
        Timings ours = new Timings();
        Timings plain = new Timings();
        List<Code> codes = BruteForce.codes(rules);
        for (int seed = 0, found = 0; found < LARGE_POSITIONS; seed++) {
            Random random = RandomPositions.random(seed);
            Position position = play(
                    rules,
                    Strategy.SAMPLED,
                    new Secret(rules.randomCode(random), SCORINGS.get(1 + seed % 5)),
                    NO_SLIP,
                    random);
            if (hint(position, Strategy.SAMPLED).isEmpty()) {
                found++;
                ours.time(() -> List.of(
                        Candidates.of(position, UNLIMITED).smallest(),
                        Adviser.despite(CauseRanking.of(position, UNLIMITED), position, UNLIMITED)
                                .orElseThrow()));
                plain.time(() -> SCORINGS.stream()
                        .map(scoring -> position.under(rules.withScoring(scoring)))
                        .map(other -> codes.stream().filter(other::allows).count())
                        .toList());
            }
        }
        System.out.printf(
                "6x10, verdict, causes and guess: median %.0f ms, worst %.0f ms; %.2f of the time of trying every code under every rule%n",
                ours.percentile(50), ours.worst(), ours.total() / plain.total());
    }
}
