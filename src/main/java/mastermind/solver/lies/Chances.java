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
import mastermind.solver.search.Budget;
import mastermind.solver.search.Survey;

/**
 * The candidates of a position with lies, each with its chance under {@link SlipModel}, the likeliest first: all of them
 * if {@code whole}, or else a sample in which a code stands for many. The suspects, the codes to play on with and the
 * advice all come from one of these.
 *
 * @param odds of the rows, summed over all the candidates
 */
public record Chances(Position position, List<Likely> all, boolean whole, double odds) {
    /** With a {@code fix}, the code fits every row under those rules instead. */
    public record Likely(Code code, double chance, Optional<RuleFix> fix) {
        public Secret asSecretIn(Position position) {
            return new Secret(
                    code,
                    fix.orElse(null) instanceof Scoring other
                            ? other
                            : position.scoredFor(code).rules().scoring());
        }
    }

    private static final int MOST_LISTED = 35_000;

    public static Chances of(Candidates candidates) {
        return of(candidates, 0);
    }

    /** Where too many rows are wrong for any code to be sought. */
    public static Chances none(Position position) {
        return new Chances(position, List.of(), true, 0);
    }

    /** Where these are a sample, another that is independent of it. */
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

    /** Without the codes that were played and did not win. */
    public List<Likely> toPlay() {
        return all.stream().filter(likely -> !position.missed(likely.code())).toList();
    }

    /** So many codes {@link #toPlay}, each as often as its chance says, and in no order. Some code must be left. */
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

    public static double sum(List<Likely> codes) {
        return codes.stream().mapToDouble(Likely::chance).sum();
    }
}
