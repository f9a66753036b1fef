package mastermind.strategy;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import mastermind.rules.Code;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Position;
import mastermind.rules.RuleOption;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;
import mastermind.rules.Secret;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.count.Sample;
import mastermind.solver.lies.CauseRanking;
import mastermind.solver.lies.Chances;
import mastermind.solver.search.Budget;
import mastermind.strategy.guess.Criterion;
import mastermind.strategy.guess.HillClimb;
import mastermind.strategy.guess.LookAhead;
import mastermind.strategy.guess.OneStepSearch;
import mastermind.strategy.guess.OptimalSearch;

/**
 * This class suggests guesses. Where the tries are limited, {@code BEST}, {@code DEEP} and {@code OPTIMAL} play to win
 * in time, and every strategy spends the last try on a code that fits. The same clues always get the same guess. An
 * adviser may be shared between threads.
 */
public final class Adviser {
    record Choice(Code guess, Strategy used, Optional<LookAhead> deep, Optional<WinChance> chance) {}

    /**
     * {@code BEST} tries every guess only if the guesses times the codes stay within this, which takes about a third of
     * a second.
     */
    private static final long PROMPT_SCORINGS = 300_000_000;

    /**
     * A search for the optimal guess that must answer promptly gives up after this many steps, or about half a second.
     * The first guess on the classic board takes a fifth of them.
     */
    static final long STEPS_FOR_A_PROMPT_PROOF = 220_000;

    private static final int MOST_PEGS_FOR_PROMPT_OPTIMAL = 4;
    private static final int MOST_COLOURS_FOR_PROMPT_OPTIMAL = 6;

    /** This much memory is enough for the longest proofs, which are those of a board's first guess. */
    private static final long USUAL_BYTES_OF_PROOFS = 64L << 20;

    /**
     * A code with less than this share of the chances is left out of the search for a guess despite a contradiction.
     */
    private static final double LEAST_SHARE_PLAYED_FOR = 1e-4;

    private final DoubleConsumer onProgress;
    private final long bytesOfProofs;

    /**
     * This search holds what has been proved about the latest board, so that later positions on that board reuse it.
     */
    private Optional<OptimalSearch> optimal = Optional.empty();

    public Adviser() {
        this(share -> {});
    }

    /**
     * Creates an adviser that tells {@code onProgress} how far each optimal search has got, from 0 to 1. The calls may
     * come from any thread.
     */
    public Adviser(DoubleConsumer onProgress) {
        this(onProgress, USUAL_BYTES_OF_PROOFS);
    }

    private Adviser(DoubleConsumer onProgress, long bytesOfProofs) {
        this.onProgress = onProgress;
        this.bytesOfProofs = bytesOfProofs;
    }

    /** Returns an adviser that keeps at most this many bytes of proofs. The limit does not change its guesses. */
    public static Adviser keeping(long bytesOfProofs) {
        return new Adviser(share -> {}, bytesOfProofs);
    }

    /**
     * Returns the suggested guess, or nothing if no code is left to play. The strategy must suit the board, and it
     * cannot be {@code OPTIMAL} if the position allows lies.
     */
    public Optional<Suggestion> suggest(Position position, Strategy strategy, Budget budget) {
        return Pool.of(position, mostListed(strategy, position.rules()), budget)
                .map(pool -> suggest(pool, strategy, budget));
    }

    /**
     * Returns the suggested guess for a caller that has already worked out the chance of each code, or nothing if no
     * code is left to play.
     */
    public Optional<Suggestion> suggest(Chances chances, Strategy strategy, Budget budget) {
        return Pool.of(chances).map(pool -> suggest(pool, strategy, budget));
    }

    /**
     * Returns a guess for rows that contradict each other. It is chosen to be good whichever explanation of the
     * contradiction is true. A guess that was played in vain since the likeliest change of the secret is left out,
     * while the other codes are likelier. Returns nothing if no explanation leaves a code to play.
     */
    public static Optional<Suggestion> despite(CauseRanking ranking, Position scored, Budget budget) {
        // Where no code fits, hard mode allows any guess.
        Position position = scored.under(scored.rules().with(RuleOption.HARD, "no"));
        Position inVain = notToRepeat(ranking, position);
        List<Chances.Likely> playable = notMissedIn(inVain, ranking);
        if (playable.isEmpty()) {
            return Optional.empty();
        }
        double least = LEAST_SHARE_PLAYED_FOR * Chances.sum(playable);
        List<Chances.Likely> left = playable.stream()
                .filter(likely ->
                        likely.chance() >= Math.min(least, playable.get(0).chance() / 2))
                .toList();

        Position doubted = position.withLies(Math.min(ranking.fewest(), Position.MAX_LIES));
        List<Secret> secrets = Chances.drawn(left, Pool.SAMPLE_SIZE).stream()
                .map(likely -> likely.asSecretIn(position))
                .toList();
        Code usual = HillClimb.bestAgainst(inVain.withLies(doubted.lies()), secrets, budget);
        Optional<WinInTime.Timed> timed = position.triesLeft().stream()
                .mapToObj(tries -> WinInTime.of(doubted, left).best(usual, Optional.empty(), budget))
                .findAny()
                .filter(found -> !inVain.missed(found.guess()));
        Code guess = timed.map(WinInTime.Timed::guess).orElse(usual);
        Sample codes = new Sample(secrets.stream().map(Secret::code).toList(), false);
        return Optional.of(new Suggestion(
                guess,
                Strategy.SAMPLED,
                left.stream().anyMatch(likely -> likely.code().equals(guess)),
                doubted.lies(),
                Split.of(guess, codes, position.first(0)),
                Discovery.of(guess, codes, doubted),
                timed.map(WinInTime.Timed::chance),
                OptionalDouble.empty()));
    }

    /**
     * Returns the rows whose guesses should not be played again, which are those since the likeliest change of the
     * secret. It returns only the last row if nothing explains the rows, or if the secret is probably one of those
     * guesses. It returns no row if the last guess is the only code that is left.
     */
    private static Position notToRepeat(CauseRanking ranking, Position position) {
        int since = ranking.changes().stream()
                .mapToInt(change -> change.where().row())
                .findFirst()
                .orElse(0);
        IntFunction<Position> from = first -> position.withRows(position.rows().subList(first, position.size()));
        double apartFromTheLast = Chances.sum(notMissedIn(from.apply(position.size() - 1), ranking));
        return IntStream.of(
                        ranking.likeliestKind().isPresent() ? since : position.size() - 1,
                        position.size() - 1,
                        position.size())
                .mapToObj(from)
                .filter(rows -> Chances.sum(notMissedIn(rows, ranking)) > apartFromTheLast / 2)
                .findFirst()
                .orElse(position);
    }

    private static List<Chances.Likely> notMissedIn(Position rows, CauseRanking ranking) {
        return ranking.codes().stream()
                .filter(likely -> !rows.missed(likely.code()))
                .toList();
    }

    /**
     * Returns only the guess. This is quicker than a whole suggestion, which may need a second sample to describe how
     * the guess splits the codes.
     */
    public Optional<Code> guess(Position position, Strategy strategy, Budget budget) {
        return strategy == Strategy.SMALLEST
                ? Candidates.of(position, budget).toPlayOn().smallestToPlay()
                : Pool.of(position, mostListed(strategy, position.rules()), budget)
                        .map(pool -> choose(pool, strategy, budget).guess());
    }

    /** Returns what {@code BEST} would play among these codes if the tries were not limited. */
    Choice promptChoice(Pool pool, Budget budget) {
        return usualChoice(pool, Strategy.BEST, budget);
    }

    /**
     * Returns the guess that is most likely to win within the tries. It calls {@link WinInTime#best}, starting from the
     * guess that would be played without a limit.
     */
    WinInTime.Timed inTime(Pool pool, Choice usual, Budget budget) {
        return WinInTime.of(pool)
                .best(
                        usual.guess(),
                        usual.used() == Strategy.OPTIMAL
                                ? Optional.of(optimalSearch(pool.position().rules()))
                                : Optional.empty(),
                        budget);
    }

    synchronized OptimalSearch optimalSearch(Rules rules) {
        OptimalSearch search = optimal.filter(latest -> latest.rules().equals(rules.board()))
                .orElseGet(() -> new OptimalSearch(rules.board(), bytesOfProofs));
        optimal = Optional.of(search);
        return search;
    }

    /** Returns a guess as {@link #guess} does, for a caller that already holds every code that fits. */
    Code guessAmong(Position position, List<Code> codes, Strategy strategy, Budget budget) {
        return strategy == Strategy.SMALLEST || codes.size() <= mostListed(strategy, position.rules())
                ? choose(new Pool(position, new Sample(codes, true), Optional.empty()), strategy, budget)
                        .guess()
                : guess(position, strategy, budget).orElseThrow();
    }

    static boolean hasPromptOptimum(Rules rules) {
        return Strategy.OPTIMAL.suits(rules)
                && rules.pegs() <= MOST_PEGS_FOR_PROMPT_OPTIMAL
                && rules.colours() <= MOST_COLOURS_FOR_PROMPT_OPTIMAL;
    }

    private Suggestion suggest(Pool pool, Strategy strategy, Budget budget) {
        Choice timed = choose(pool, strategy, budget);
        Position position = pool.position();
        Sample judged = pool.toJudgeBy(budget);
        if (position.triesLeft().isEmpty()) {
            return described(timed, judged, position, budget);
        }
        return described(
                new Choice(
                        timed.guess(),
                        timed.used(),
                        timed.deep(),
                        timed.chance().or(() -> Optional.of(WinInTime.of(pool).chanceOf(timed.guess(), budget)))),
                judged,
                position,
                budget);
    }

    private static Suggestion described(Choice choice, Sample judged, Position position, Budget budget) {
        Code guess = choice.guess();
        return new Suggestion(
                guess,
                choice.used(),
                position.canWin(guess),
                position.lies(),
                Split.of(guess, judged, position),
                Discovery.of(guess, judged, position),
                choice.chance(),
                choice.deep().stream()
                        .mapToDouble(search -> search.expectedGuesses(guess, budget))
                        .findAny());
    }

    private Choice choose(Pool pool, Strategy strategy, Budget budget) {
        return timedChoice(usualChoice(pool, strategy, budget), pool, strategy, budget);
    }

    private Choice timedChoice(Choice usual, Pool pool, Strategy strategy, Budget budget) {
        OptionalInt tries = pool.position().triesLeft();
        boolean wastesTheLastTry =
                tries.equals(OptionalInt.of(1)) && !pool.position().canWin(usual.guess());
        if (!wastesTheLastTry
                && (tries.isEmpty()
                        || !List.of(Strategy.BEST, Strategy.DEEP, Strategy.OPTIMAL)
                                .contains(strategy))) {
            return usual;
        }
        WinInTime.Timed timed = inTime(pool, usual, budget);
        return timed.searched()
                ? new Choice(
                        timed.guess(),
                        timed.proved() ? Strategy.OPTIMAL : Strategy.DEEP,
                        Optional.empty(),
                        Optional.of(timed.chance()))
                : new Choice(timed.guess(), usual.used(), usual.deep(), Optional.of(timed.chance()));
    }

    private Choice usualChoice(Pool pool, Strategy strategy, Budget budget) {
        Position position = pool.position();
        Rules rules = position.rules();
        if (!strategy.suits(rules) || (strategy == Strategy.OPTIMAL && position.lies() > 0)) {
            throw new IllegalArgumentException(strategy + " does not suit " + rules + " with lies: " + position.lies());
        }
        if (strategy != Strategy.BEST && strategy != Strategy.DEEP) {
            return by(strategy, pool, budget);
        }
        if (position.lies() > 0 || !pool.sample().whole()) {
            return by(Strategy.SAMPLED, pool, budget);
        }
        List<Code> codes = pool.sample().codes();
        Optional<Choice> proved = hasPromptOptimum(rules)
                ? budget.within(STEPS_FOR_A_PROMPT_PROOF, own -> by(Strategy.OPTIMAL, pool, own))
                : Optional.empty();
        if (proved.isPresent()) {
            return proved.get();
        }
        Optional<LookAhead> deep =
                strategy == Strategy.DEEP ? LookAhead.of(position, codes, LookAhead.DEEP, budget) : Optional.empty();
        if (deep.isPresent()) {
            return new Choice(deep.get().best(), Strategy.DEEP, deep, Optional.empty());
        }
        boolean canTryEveryGuess = OneStepSearch.isWithin(PROMPT_SCORINGS, position, codes);
        return by(canTryEveryGuess ? Strategy.ENTROPY : Strategy.SAMPLED, pool, budget);
    }

    private Choice by(Strategy strategy, Pool pool, Budget budget) {
        return new Choice(inOneSearch(pool, strategy, budget), strategy, Optional.empty(), Optional.empty());
    }

    private static int mostListed(Strategy strategy, Rules rules) {
        return switch (strategy) {
            case SMALLEST, SAMPLED -> Pool.SAMPLE_SIZE;
            case DEEP, BEST -> Pool.mostCodesForBest(rules);
            case MINIMAX, EXPECTED_SIZE, ENTROPY, MOST_PARTS, OPTIMAL -> Strategy.MOST_CODES_LISTED;
        };
    }

    private Code inOneSearch(Pool pool, Strategy strategy, Budget budget) {
        Position position = pool.position();
        List<Code> codes = pool.sample().codes();
        if (pool.sample().whole()
                && position.lies() == 0
                && strategy != Strategy.SAMPLED
                && earnTheSameTotals(position.rules(), codes)) {
            return codes.get(0);
        }
        return switch (strategy) {
            case SMALLEST ->
                pool.sample().whole()
                        ? codes.get(0)
                        : Candidates.of(position, budget).smallestToPlay().orElseThrow();
            case MINIMAX -> OneStepSearch.best(position, codes, Criterion.LARGEST_PART, budget);
            case EXPECTED_SIZE -> OneStepSearch.best(position, codes, Criterion.EXPECTED_SIZE, budget);
            case ENTROPY -> OneStepSearch.best(position, codes, Criterion.ENTROPY, budget);
            case MOST_PARTS -> OneStepSearch.best(position, codes, Criterion.FEW_PARTS, budget);
            case OPTIMAL -> optimalSearch(position.rules()).best(position, codes, budget, onProgress);
            case SAMPLED, DEEP, BEST -> HillClimb.best(position, pool.drawn(), budget);
        };
    }

    /**
     * Returns whether only totals are stated, and the codes are all orders of the same pegs. No guess can then do
     * better than to try one of them.
     */
    private static boolean earnTheSameTotals(Rules rules, List<Code> codes) {
        return rules.feedback() == FeedbackKind.TOTAL
                && rules.scoring() == Scoring.STANDARD
                && codes.stream()
                        .allMatch(code ->
                                Scoring.STANDARD.score(code, codes.get(0)).total() == rules.pegs());
    }
}
