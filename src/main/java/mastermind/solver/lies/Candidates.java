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
import mastermind.solver.search.Budget;
import mastermind.solver.search.Survey;

/**
 * The codes with at most so many wrong rows, each with its chance under {@link SlipModel}, the likeliest first: all of them if
 * {@code whole}, or else a sample in which a code stands for many.
 *
 * @param odds of the rows, summed over all such codes
 */
public record Candidates(Position position, int lies, List<Candidate> all, boolean whole, double odds) {
    public record Candidate(Code code, double chance) {}

    private static final int MOST_LISTED = 35_000;
    private static final int DOUBTS_SURVEYED = 100;
    private static final int TOTAL_WIDTH = 1600;
    private static final int STEPS_FOR_MORE_DRAWS = 50_000;

    public static Candidates of(Position position, int lies, Budget budget) {
        return of(position, lies, 0, budget);
    }

    /** Where these are a sample, another that is independent of it. */
    public Candidates redrawn(Budget budget) {
        return of(position, lies, 1, budget);
    }

    private static Candidates of(Position position, int lies, long seed, Budget budget) {
        Optional<List<Code>> listed = LieSolver.list(position, lies, MOST_LISTED, budget);
        List<Survey.Draw> draws = listed.map(codes ->
                        codes.stream().map(code -> new Survey.Draw(code, 1)).toList())
                .orElseGet(() -> surveyed(position, lies, seed, budget));
        SlipModel model = new SlipModel(position);
        Map<Code, Double> weights = new LinkedHashMap<>();
        draws.forEach(draw -> weights.merge(draw.code(), draw.weight() * model.odds(draw.code()), Double::sum));
        double odds = weights.values().stream().mapToDouble(weight -> weight).sum();
        List<Candidate> all = weights.entrySet().stream()
                .map(entry -> new Candidate(entry.getKey(), entry.getValue() / odds))
                .sorted(Comparator.comparingDouble(Candidate::chance).reversed())
                .toList();
        return new Candidates(position, lies, all, listed.isPresent(), odds);
    }

    /** The witnesses keep a doubt in view that the survey's draws all missed. */
    private static List<Survey.Draw> surveyed(Position position, int lies, long seed, Budget budget) {
        LieSurvey survey = new LieSurvey(position, lies, seed, budget);
        List<Survey.Draw> found = new ArrayList<>();
        long lastStep = budget.steps() + STEPS_FOR_MORE_DRAWS;
        int passes = 0;
        // Where few rows are trusted, a pass has little to branch on, and draws only a few codes.
        do {
            found.addAll(survey.run(DOUBTS_SURVEYED, TOTAL_WIDTH / Math.min(DOUBTS_SURVEYED, survey.doubts())));
            passes++;
        } while (found.size() < TOTAL_WIDTH && budget.steps() < lastStep);
        double share = 1.0 / passes;
        List<Survey.Draw> draws = new ArrayList<>(found.stream()
                .map(draw -> new Survey.Draw(draw.code(), draw.weight() * share))
                .toList());
        draws.addAll(survey.witnesses(DOUBTS_SURVEYED));
        return draws;
    }

    /** Without the codes that were played and not called a win, unless no other is left. */
    public List<Candidate> undenied() {
        List<Candidate> left = all.stream()
                .filter(candidate -> !position.deny(candidate.code()))
                .toList();
        return left.isEmpty() ? all : left;
    }

    /** These, or those with more wrong rows if every one of these was played and did not win. */
    public Candidates toPlayOn(Budget budget) {
        boolean spent = all.stream().allMatch(candidate -> position.deny(candidate.code()));
        return spent && lies < Position.MAX_LIES
                ? of(position, lies + 1, budget).toPlayOn(budget)
                : this;
    }

    /** So many undenied codes, each as often as its chance says, and in no order. Some code must be left. */
    public List<Code> drawn(int size) {
        List<Candidate> left = undenied();
        double gap = left.stream().mapToDouble(Candidate::chance).sum() / size;
        double reached = gap / 2;
        List<Code> codes = new ArrayList<>();
        for (Candidate candidate : left) {
            for (reached += candidate.chance(); reached >= gap; reached -= gap) {
                codes.add(candidate.code());
            }
        }
        Collections.shuffle(codes, new Random(size));
        return codes;
    }
}
