package mastermind.strategy;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Stream;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.count.Count;
import mastermind.solver.count.Sample;
import mastermind.solver.search.Budget;
import mastermind.strategy.guess.Endgame;
import mastermind.strategy.guess.LookAhead;
import mastermind.strategy.guess.OptimalSearch;

/**
 * This class rates any guess in one position, by the most exact method that is quick enough there. A rater may be
 * shared between threads.
 */
public final class Rater {
    /**
     * A method is one way to rate guesses. It has a best guess, and a function that gives the expected number of
     * guesses for a game that goes on with any guess.
     */
    private record Method(Code best, boolean exact, ToDoubleBiFunction<Code, Budget> expected) {}

    private static final int MOST_CODES_TO_PROVE = 100;

    /**
     * On a sample, a loss of at most this many guesses is taken for noise. With 10 pegs and 100 colours, a loss varies
     * from sample to sample with a standard deviation of up to a third of this.
     */
    private static final double LEAST_SAMPLED_LOSS = 0.05;

    private final Position position;
    private final boolean dodged;

    private final Sample sample;
    private final Count count;

    private final GuessModel model;
    private final Optional<Code> endgame;

    /** This is the exact method. It is present only if its best guess was proved promptly. */
    private final Optional<Method> proof;

    /** This is the approximate method, which is set up when it is first needed. */
    private volatile Optional<Method> estimate = Optional.empty();

    /**
     * This search for the chance to win in time is present only where the tries are limited. The advised guess then
     * comes from it, and the chances that it works out are cached.
     */
    private final Optional<WinInTime> time;

    private final Code advised;

    /**
     * This says whether the usual play may run out of tries. The chances then decide, and the games are not played out
     * a second time.
     */
    private final boolean shortOfTries;

    private final Map<Code, WinChance> chances = new ConcurrentHashMap<>();

    private Rater(Pool pool, boolean dodged, Adviser adviser, Budget budget) {
        this.dodged = dodged;
        position = pool.position();
        sample = pool.toJudgeBy(budget);
        count = sample.whole()
                ? Count.exactly(sample.codes().size())
                : Candidates.of(position, budget).count();
        endgame = sample.whole()
                        && (position.rules().scoring() != Scoring.UNKNOWN
                                || sample.codes().size() == 1)
                ? Endgame.best(sample.codes(), position)
                : Optional.empty();
        Adviser.Choice choice = adviser.promptChoice(pool, budget);
        Code prompt = choice.guess();
        model = new GuessModel(position, sample, count.value().doubleValue(), prompt);
        time = position.triesLeft().stream()
                .mapToObj(tries -> WinInTime.of(pool))
                .findAny();
        Optional<WinInTime.Timed> timed = time.map(limited -> adviser.inTime(pool, choice, budget));
        timed.ifPresent(found -> chances.put(found.guess(), found.chance()));
        advised = timed.map(WinInTime.Timed::guess).orElse(prompt);
        shortOfTries = timed.filter(WinInTime.Timed::searched).isPresent();
        proof = proof(choice, adviser, budget);
    }

    /** Returns a rater for the position, or nothing if no code is left to play. */
    public static Optional<Rater> of(Position position, Adviser adviser, Budget budget) {
        return Pool.of(position, Pool.mostCodesForBest(position.rules()), budget)
                .map(pool -> new Rater(pool, false, adviser, budget));
    }

    /** Returns a rater for a game against a maker who gives whichever score leaves the most codes. */
    public static Optional<Rater> againstDodging(Position position, Adviser adviser, Budget budget) {
        return Pool.of(EvasiveMaker.withNoTryToSpare(position, budget), Pool.mostCodesForBest(position.rules()), budget)
                .map(pool -> new Rater(pool, true, adviser, budget));
    }

    /**
     * Returns a rater as {@link #of} does. If no code fits, it rates guesses among the codes with the fewest wrong rows
     * instead. Returns nothing if too many rows are wrong.
     */
    public static Optional<Rater> playingOn(Position position, Adviser adviser, Budget budget) {
        return of(position, adviser, budget)
                .or(() -> Candidates.withFewestLies(position, budget)
                        .flatMap(candidates -> of(candidates.position(), adviser, budget)));
    }

    /**
     * Returns the exact method, if the best guess can be proved promptly. If the adviser has already tried that proof
     * and given up, it is not tried again.
     */
    private Optional<Method> proof(Adviser.Choice choice, Adviser adviser, Budget budget) {
        Rules rules = position.rules();
        List<Code> codes = sample.codes();
        boolean few = sample.whole() && Strategy.OPTIMAL.suits(rules) && codes.size() <= MOST_CODES_TO_PROVE;
        if (choice.used() != Strategy.OPTIMAL && (!few || (Adviser.hasPromptOptimum(rules) && position.lies() == 0))) {
            return Optional.empty();
        }
        OptimalSearch search = adviser.optimalSearch(rules);
        return budget.within(Adviser.STEPS_FOR_A_PROMPT_PROOF, own -> search.best(position, codes, own, share -> {}))
                .map(best -> new Method(
                        best,
                        true,
                        (guess, own) -> search.totalAfter(guess, position, codes, own) / (double) codes.size()));
    }

    private Method estimate(Budget budget) {
        Method method = estimate.orElseGet(() -> newEstimate(budget));
        estimate = Optional.of(method);
        return method;
    }

    /** Returns a method that plays the games out if that is possible, and otherwise one that uses the rough model. */
    private Method newEstimate(Budget budget) {
        Optional<LookAhead> playedOut = sample.whole() && !shortOfTries
                ? LookAhead.of(position, sample.codes(), LookAhead.PROMPT, budget)
                : Optional.empty();
        return playedOut
                .map(deep -> new Method(deep.best(), false, deep::expectedGuesses))
                .orElse(new Method(endgame.orElse(advised), false, (guess, own) -> model.expectedAfter(guess)));
    }

    /**
     * Returns the exact method if it can judge this guess promptly too, and otherwise the approximate one. The search
     * keeps what it proves on the way, so asking it again is quick.
     */
    private Method methodFor(Code guess, Budget budget) {
        return proof.filter(exact -> budget.within(
                                Adviser.STEPS_FOR_A_PROMPT_PROOF,
                                own -> exact.expected().applyAsDouble(guess, own))
                        .isPresent())
                .orElseGet(() -> estimate(budget));
    }

    /** Returns the rating of the best guess, which also serves as the rating of the position. */
    Rating best(Budget budget) {
        return rate(proof.orElseGet(() -> estimate(budget)).best(), budget);
    }

    public Rating rate(Code guess, Budget budget) {
        position.rules().require(guess);
        Method method = methodFor(guess, budget);
        boolean proved = endgame.isPresent()
                && Endgame.totalAfter(guess, sample.codes(), position).isPresent();
        Rating.Option played = option(guess, method, budget);
        Rating.Option usual = option(shortOfTries ? advised : endgame.orElse(method.best()), method, budget);
        Rating.Option best =
                betterOf(played, time.isEmpty() ? usual : betterOf(usual, option(advised, method, budget)));
        // The expected guesses treat the codes as equally likely, which they are not if a row may be wrong.
        boolean equallyLikely = position.lies() == 0 || count.equals(Count.exactly(1));
        boolean exactComparison = played.isLessLikelyThan(best) || method.exact() || proved;
        boolean exactChances =
                Stream.of(played, best).flatMap(each -> each.chance().stream()).allMatch(WinChance::exact);
        return new Rating(
                played,
                best,
                count,
                equallyLikely && exactComparison && exactChances,
                position.lies(),
                position.rowAgainst(guess),
                dodged,
                position.triesLeft().orElse(0));
    }

    /**
     * Returns the better of two guesses, or the played one if they tie. The chance to win in time decides first. On a
     * sample, the rival wins on expected guesses only if it leads by more than the sampling error.
     */
    private Rating.Option betterOf(Rating.Option played, Rating.Option rival) {
        boolean sooner = !rival.isLessLikelyThan(played)
                && played.guessesBeyond(rival) > (sample.whole() ? 0 : LEAST_SAMPLED_LOSS);
        return played.isLessLikelyThan(rival) || sooner ? rival : played;
    }

    private Rating.Option option(Code guess, Method method, Budget budget) {
        OptionalInt proved =
                endgame.isPresent() ? Endgame.totalAfter(guess, sample.codes(), position) : OptionalInt.empty();
        // The search runs outside computeIfAbsent, so that it holds no lock on the map.
        Optional<WinChance> chance = time.map(
                limited -> Optional.ofNullable(chances.get(guess)).orElseGet(() -> limited.chanceOf(guess, budget)));
        chance.ifPresent(found -> chances.put(guess, found));
        return new Rating.Option(
                guess,
                position.canWin(guess),
                Split.of(guess, sample, position),
                proved.isPresent()
                        ? proved.getAsInt() / (double) sample.codes().size()
                        : method.expected().applyAsDouble(guess, budget),
                chance);
    }
}
