package mastermind.solver.lies;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.RuleFix;
import mastermind.rules.Scoring;
import mastermind.rules.Secret;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.count.Sample;
import mastermind.solver.search.Budget;
import mastermind.solver.search.Survey;

/**
 * This record holds the candidates of a position with lies, each with its chance under {@link SlipModel}. The suspects,
 * the codes to play on with and the advice are all derived from it.
 *
 * @param all the codes with their chances, the likeliest first
 * @param whole whether every candidate is listed. Otherwise the codes are a sample, in which one code stands for many.
 * @param odds the sum, over all the candidates, of the odds that the rows would be scored as they were
 */
public record Chances(Position position, List<Likely> all, boolean whole, double odds) {
    /**
     * This record holds a code and the chance that it is the secret. If it has a {@code fix}, the code needs no wrong
     * row, because it fits every row under those changed rules.
     */
    public record Likely(Code code, double chance, Optional<RuleFix> fix) {
        public Secret asSecretIn(Position position) {
            return new Secret(
                    code,
                    fix.orElse(null) instanceof Scoring other
                            ? other
                            : position.scoredFor(code).rules().scoring());
        }
    }

    static final int MOST_LISTED = 35_000;

    public static Chances of(Candidates candidates) {
        return of(candidates, 0);
    }

    /**
     * Returns the chances of the codes that have the fewest wrong rows, at least as many as the position allows, and
     * that leave something to play.
     */
    public static Chances nearest(Position position, Budget budget) {
        return Candidates.withFewestLies(position, budget)
                .map(found -> of(found.toPlayOn()))
                .orElse(none(position));
    }

    /** Returns chances with no codes, for a position in which too many rows are wrong for any code to be sought. */
    public static Chances none(Position position) {
        return new Chances(position, List.of(), true, 0);
    }

    /**
     * Returns the chances worked out from a second seed. If they are a sample, it is independent of the one that
     * {@link #of(Candidates)} draws.
     */
    public Chances redrawn(Budget budget) {
        return of(Candidates.of(position, budget), 1);
    }

    private static Chances of(Candidates candidates, long seed) {
        Optional<List<Code>> listed = candidates.all(MOST_LISTED);
        List<Survey.Draw> draws = listed.map(codes ->
                        codes.stream().map(code -> new Survey.Draw(code, 1)).toList())
                .orElseGet(() -> candidates.survey(seed));
        SlipModel model = new SlipModel(candidates.position());
        Map<Code, Double> weights = new LinkedHashMap<>();
        draws.forEach(draw -> weights.merge(draw.code(), draw.weight() * model.odds(draw.code()), Double::sum));
        double odds = weights.values().stream().mapToDouble(weight -> weight).sum();
        List<Likely> all = weights.entrySet().stream()
                .map(entry -> new Likely(entry.getKey(), entry.getValue() / odds, Optional.empty()))
                .sorted(Comparator.comparingDouble(Likely::chance).reversed())
                .toList();
        return new Chances(candidates.position(), all, listed.isPresent(), odds);
    }

    /** Returns the codes that are still worth playing, which leaves out those that were played and did not win. */
    public List<Likely> toPlay() {
        return all.stream().filter(likely -> !position.missed(likely.code())).toList();
    }

    /**
     * Returns {@code size} codes from {@link #toPlay} in shuffled order, each repeated in proportion to its chance.
     * Some code must be left to play.
     */
    public List<Code> drawn(int size) {
        return drawn(toPlay(), size).stream().map(Likely::code).toList();
    }

    public static List<Likely> drawn(List<Likely> left, int size) {
        double gap = sum(left) / size;
        double reached = gap / 2;
        List<Likely> codes = new ArrayList<>();
        for (Likely likely : left) {
            for (reached += likely.chance(); reached >= gap; reached -= gap) {
                codes.add(likely);
            }
        }
        Collections.shuffle(codes, new Random(size));
        return codes;
    }

    /**
     * Returns the codes that fit the rows, or a sample if they are more than {@code size}, each with an equal share of
     * the chance.
     */
    static List<Likely> sampled(Position rows, int size, double chance, Optional<RuleFix> fix, Budget budget) {
        List<Code> codes = Candidates.of(rows, budget)
                .sample(size, size, 0, Sample.Care.QUICK)
                .codes();
        return codes.stream()
                .map(code -> new Likely(code, chance / codes.size(), fix))
                .toList();
    }

    public static double sum(List<Likely> codes) {
        return codes.stream().mapToDouble(Likely::chance).sum();
    }
}
