package mastermind.solver.lies;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.solver.MinimalRows;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.count.Sample;
import mastermind.solver.search.Budget;

/**
 * This record holds the evidence that a maker dodges, which is to change the secret so carefully that every score still
 * fits. That can never be proved. But an honest score has a known chance, so each row multiplies the odds for each kind
 * of dodger. By Ville's inequality, an honest maker with a random secret ever reaches odds of N at most once in N.
 *
 * @param logOdds the logarithm of the odds for each kind of dodger
 * @param games the games that were counted, in order
 * @param worstRows the rows of the last game that got the score which leaves the most codes
 * @param repeated whether the last game was left out, because an earlier one had the same secret
 * @param exact whether every count was exact
 */
public record Luck(
        List<Double> logOdds, List<Counted> games, List<Integer> worstRows, boolean repeated, boolean exact) {
    /** A game is told from the others by its secret if the rows show it, and otherwise by its rows. */
    public record Counted(Rules board, Optional<Code> secret, List<Clue> rows) {}

    /** Each kind of dodger gives a score in proportion to a weight. */
    private enum Dodger {
        LEAVES_THE_MOST_CODES,
        LEAVES_MANY_CODES,
        NEVER_ADMITS_A_WIN,
        SELDOM_ADMITS_A_WIN;

        /**
         * Returns the weight of a score that leaves so many codes, where the score that leaves the most leaves {@code
         * most}.
         */
        double weight(long codes, long most, boolean avoidableWin) {
            return switch (this) {
                case LEAVES_THE_MOST_CODES -> codes == most && !avoidableWin ? 1 : 0;
                case LEAVES_MANY_CODES -> Math.pow((double) codes, 3);
                case NEVER_ADMITS_A_WIN -> avoidableWin ? 0 : codes;
                case SELDOM_ADMITS_A_WIN -> avoidableWin ? codes / 4.0 : codes;
            };
        }
    }

    public static final Luck NONE =
            new Luck(Collections.nCopies(Dodger.values().length, 0.0), List.of(), List.of(), false, true);

    private static final double SUSPICIOUS = 100;

    /** Even a dodger scores this share of the rows honestly, so that one such row does not clear the maker for good. */
    private static final double HONEST_ROWS = 0.02;

    /** Odds are cut off here, so that they stay a finite number. */
    private static final double LARGEST_LOG = 600;

    private static final int MOST_LISTED = 50_000;
    private static final int SAMPLE_SIZE = 2000;

    /** Returns the evidence of one game, or nothing if no code fits it. */
    public static Optional<Luck> of(Position game, Budget budget) {
        List<Code> left = Candidates.of(game, budget).first(2);
        if (left.isEmpty()) {
            return Optional.empty();
        }
        Luck luck = NONE;
        Sample sample = new Sample(List.of(), false);
        for (int row = 0; row < game.size(); row++) {
            Position before = game.first(row);
            sample = sample.whole()
                    ? new Sample(sample.codes().stream().filter(before::allows).toList(), true)
                    : Candidates.of(before, budget).sample(MOST_LISTED, SAMPLE_SIZE, row, Sample.Care.AMPLE);
            luck = luck.withRow(before, game.row(row), sample);
        }
        Optional<Code> secret = left.size() == 1 ? Optional.of(left.get(0)) : Optional.empty();
        Counted counted = new Counted(game.rules().board(), secret, secret.isPresent() ? List.of() : game.rows());
        return Optional.of(new Luck(luck.logOdds, List.of(counted), luck.worstRows, false, luck.exact));
    }

    /**
     * Adds the evidence of a later game. A secret that was used before counts once, since the same guesses would meet
     * the same luck again.
     */
    public Luck and(Luck later) {
        if (later.games.stream().allMatch(games::contains)) {
            return new Luck(logOdds, games, later.worstRows, true, exact);
        }
        return new Luck(
                IntStream.range(0, logOdds.size())
                        .mapToObj(kind -> logOdds.get(kind) + later.logOdds.get(kind))
                        .toList(),
                Stream.concat(games.stream(), later.games.stream()).toList(),
                later.worstRows,
                false,
                exact && later.exact);
    }

    /**
     * Returns how many times as likely the scores are from a dodger, of any kind, as from an honest maker. What the
     * maker's {@link Habits} explain is taken off.
     */
    public double odds() {
        double habits = games.stream()
                .collect(Collectors.groupingBy(
                        Counted::board,
                        LinkedHashMap::new,
                        Collectors.flatMapping(game -> game.secret().stream(), Collectors.toList())))
                .entrySet()
                .stream()
                .mapToDouble(board -> Math.log(Habits.odds(board.getKey(), board.getValue())))
                .sum();
        return logOdds.stream()
                .mapToDouble(log -> Math.exp(Math.min(log - habits, LARGEST_LOG)))
                .average()
                .orElseThrow();
    }

    public boolean isSuspicious() {
        // The habits can only lower the odds, and are spared where those are low anyway.
        return Collections.max(logOdds) >= Math.log(SUSPICIOUS) && odds() >= SUSPICIOUS;
    }

    private Luck withRow(Position before, Clue clue, Sample sample) {
        Map<Feedback, Long> parts = before.secrets(sample.codes()).stream()
                .collect(Collectors.groupingBy(
                        secret -> before.rules().withScoring(secret.scoring()).due(clue, secret.code()),
                        LinkedHashMap::new,
                        Collectors.counting()));
        // A sample may have missed the score that was given.
        parts.putIfAbsent(clue.feedback(), 1L);
        long most = Collections.max(parts.values());
        double honestChance = parts.getOrDefault(clue.feedback(), 1L)
                / (double) parts.values().stream().mapToLong(codes -> codes).sum();
        List<Double> changed = new ArrayList<>();
        for (Dodger dodger : Dodger.values()) {
            ToDoubleFunction<Feedback> weight = score -> dodger.weight(
                    parts.getOrDefault(score, 0L), most, parts.size() > 1 && new Clue(clue.guess(), score).claimsWin());
            double all = parts.keySet().stream().mapToDouble(weight).sum();
            double ratio = all == 0 ? 1 : weight.applyAsDouble(clue.feedback()) / all / honestChance;
            changed.add(logOdds.get(changed.size()) + Math.log(HONEST_ROWS + (1 - HONEST_ROWS) * ratio));
        }
        boolean worst = parts.size() > 1 && parts.getOrDefault(clue.feedback(), 0L) == most && !clue.claimsWin();
        return new Luck(
                changed,
                games,
                worst ? MinimalRows.join(worstRows, List.of(before.size())) : worstRows,
                false,
                exact && sample.whole());
    }
}
