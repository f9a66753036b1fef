package mastermind.strategy;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Scoring;
import mastermind.rules.Secret;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.count.Count;
import mastermind.solver.count.Sample;
import mastermind.solver.lies.Chances;
import mastermind.solver.search.Budget;
import mastermind.strategy.guess.OptimalSearch;
import mastermind.strategy.guess.TimedSearch;

/** This class chooses and judges guesses by their chance to win within the tries. The position must limit the tries. */
final class WinInTime {
    /**
     * This record holds a guess with its chance to win in time.
     *
     * @param searched whether a search was needed because the usual guess was not sure to win in time
     * @param proved whether no guess is better
     */
    record Timed(Code guess, WinChance chance, boolean searched, boolean proved) {}

    /** Chances become whole-number weights on this scale, so a code that is certain has this weight. */
    private static final double SURE = 1e5;

    private final Position position;
    private final int tries;
    private final Sample sample;

    /** This map gives the weight of each possible secret. It is empty if the codes are too many to list. */
    private final Map<Secret, Long> weighted = new LinkedHashMap<>();

    private WinInTime(Position position, Sample sample) {
        this.position = position;
        this.sample = sample;
        tries = position.triesLeft().orElseThrow();
    }

    static WinInTime of(Pool pool) {
        WinInTime time = new WinInTime(pool.position(), pool.sample());
        if (pool.sample().whole()) {
            pool.chances()
                    .ifPresentOrElse(
                            chances -> time.weigh(chances.toPlay()),
                            () -> pool.position()
                                    .secrets(pool.sample().codes())
                                    .forEach(secret -> time.weighted.put(secret, 1L)));
        }
        return time;
    }

    /** Returns a search over codes that each have their own chance, and perhaps their own scoring. */
    static WinInTime of(Position doubted, List<Chances.Likely> codes) {
        WinInTime time = new WinInTime(
                doubted, new Sample(codes.stream().map(Chances.Likely::code).toList(), true));
        time.weigh(codes);
        return time;
    }

    private void weigh(List<Chances.Likely> codes) {
        double all = Chances.sum(codes);
        codes.forEach(likely -> weighted.merge(
                likely.asSecretIn(position), Math.max(1, Math.round(SURE * likely.chance() / all)), Long::sum));
    }

    /**
     * Returns the guess that is most likely to win in time. The usual guess is kept if it is sure to win in time. If
     * the codes are too many to list, it is kept too, unless it would waste the last try.
     *
     * @param optimal the search that chose the usual guess, if that guess is optimal
     */
    Timed best(Code usual, Optional<OptimalSearch> optimal, Budget budget) {
        if (tries == 0 || weighted.isEmpty()) {
            Code guess = tries == 1 && !position.canWin(usual) ? sample.codes().get(0) : usual;
            return new Timed(guess, chanceOf(guess, budget), false, false);
        }
        TimedSearch search = new TimedSearch(position, weighted, usual, budget);
        if (search.isSafe()
                || (tries > 1
                        && optimal.filter(play -> isInTime(play, position, sample.codes(), budget))
                                .isPresent())) {
            return new Timed(usual, new WinChance(1, 0, position.lies() == 0), false, false);
        }
        TimedSearch.Plan plan = search.ofBestGuess(optimal);
        return new Timed(
                plan.guess(),
                chance(plan),
                plan.chance() < 1 || !plan.guess().equals(usual),
                plan.proved() && position.lies() == 0);
    }

    /** Returns whether the optimal play, which ignores the limit, still wins every game within the tries. */
    private static boolean isInTime(OptimalSearch optimal, Position position, List<Code> codes, Budget budget) {
        int tries = position.triesLeft().orElseThrow();
        if (codes.size() <= 2 || tries <= 1) {
            return codes.size() <= tries;
        }
        Code guess = optimal.best(position, codes, budget, share -> {});
        return position.divide(guess, codes).entrySet().stream()
                .allMatch(part -> part.getValue().contains(guess)
                        || isInTime(optimal, position.with(new Clue(guess, part.getKey())), part.getValue(), budget));
    }

    /** Returns the chance to win in time with this guess, followed by the best play that is found. */
    WinChance chanceOf(Code guess, Budget budget) {
        if (tries == 0) {
            return WinChance.NO_TRY_LEFT;
        }
        return weighted.isEmpty()
                ? estimate(guess, budget)
                : chance(new TimedSearch(position, weighted, guess, budget).ofFirstGuess());
    }

    private WinChance chance(TimedSearch.Plan plan) {
        return new WinChance(
                plan.chance(), plan.guesses(), position.lies() == 0 && (plan.proved() || plan.chance() == 1));
    }

    /**
     * Estimates the chance where the codes are too many to list. It assumes that each later guess gives as much
     * information as a code of the sample does now, or as this guess does if that is more.
     */
    private WinChance estimate(Code guess, Budget budget) {
        Count count = Candidates.of(position, budget).count();
        double codes = count.value().doubleValue();
        double branching = Math.pow(
                2,
                Math.max(
                        Split.of(guess, sample, position).bits(),
                        Split.of(sample.codes().get(0), sample, position).bits()));
        double winnable = 0;
        for (int later = 1; later < tries && winnable < codes; later++) {
            winnable = 1 + branching * winnable;
        }
        double won = position.canWin(guess) ? 1 : 0;
        Collection<List<Code>> parts = position.divide(guess, sample.codes()).values();
        // Under an unknown scoring a code may be in several parts.
        int all = parts.stream().mapToInt(List::size).sum();
        for (List<Code> part : parts) {
            won += Math.min(winnable, codes * part.size() / all);
        }
        return new WinChance(
                Math.min(1, won / codes),
                0,
                tries == 1
                        && count.exact()
                        && position.lies() == 0
                        && position.rules().scoring() != Scoring.UNKNOWN);
    }
}
