package mastermind.solver.lies;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import mastermind.rules.Clue;
import mastermind.rules.Misreading;
import mastermind.rules.Position;
import mastermind.rules.RuleFix;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.count.Count;
import mastermind.solver.search.Budget;

/**
 * This record holds a change of the rules under which every row fits.
 *
 * @param fixed the position under the changed rules
 * @param count the number of codes that fit under the changed rules
 * @param odds the odds of the rows under this change, on the scale of {@link Chances#odds}
 */
public record FittingRule(RuleFix fix, Position fixed, Count count, double odds) {
    private static final int MOST_LISTED = 3000;

    /**
     * Returns the wanted changes of the rules under which some code fits, the likeliest first. A change that gives the
     * board more codes makes each of them a less likely secret, and its odds are scaled to match.
     */
    public static List<FittingRule> all(Position position, Predicate<RuleFix> wanted, Budget budget) {
        double codes = position.secretCount();
        List<FittingRule> all = new ArrayList<>();
        for (RuleFix fix : RuleFix.causes()) {
            fix.applyTo(position)
                    .filter(fixed -> wanted.test(fix)
                            && Candidates.of(fixed, budget).any().isPresent())
                    .ifPresent(fixed -> {
                        Count count = Candidates.of(fixed, budget).count();
                        all.add(new FittingRule(
                                fix,
                                fixed,
                                count,
                                new SlipModel(position).odds(fix)
                                        * count.value().doubleValue()
                                        * codes
                                        / fixed.secretCount()));
                    });
        }
        return all.stream()
                .sorted(Comparator.comparingDouble(FittingRule::odds).reversed())
                .toList();
    }

    /**
     * Returns the codes that fit under this change, or a sample if they are many, each with an equal share of
     * {@code chance}. Codes that cannot be guessed on the board are left out.
     */
    List<Chances.Likely> codes(Rules board, double chance, Budget budget) {
        return Chances.sampled(fixed, MOST_LISTED, chance, Optional.of(fix), budget).stream()
                .filter(likely -> board.allowsGuess(likely.code()))
                .toList();
    }

    /**
     * Returns the changes of the rules that would let in a clue which no code can earn. The first is one scoring: the
     * likeliest under which every row fits, or else any that can give this clue. The misreadings that fit follow.
     */
    public static List<RuleFix> fixesFor(Clue clue, Position position, Budget budget) {
        List<RuleFix> fitting = all(position, fix -> true, budget).stream()
                .map(FittingRule::fix)
                .toList();
        Stream<RuleFix> possible = RuleFix.causes().stream()
                .filter(fix -> fix.applyTo(position)
                        .filter(fixed -> clue.flawOn(fixed.rules()).isEmpty())
                        .isPresent());
        Stream<RuleFix> scoring = Stream.concat(fitting.stream(), possible)
                .filter(Scoring.class::isInstance)
                .limit(1);
        return Stream.concat(scoring, fitting.stream().filter(Misreading.class::isInstance))
                .toList();
    }

    boolean isListed() {
        return count.exact() && count.value().compareTo(BigInteger.valueOf(MOST_LISTED)) <= 0;
    }
}
