package mastermind.solver.lies;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.Position;
import mastermind.rules.RuleFix;
import mastermind.rules.Rules;
import mastermind.rules.Secret;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.count.Count;
import mastermind.solver.search.Budget;

/**
 * This record ranks the causes of rows that no code fits, or that the secret does not fit: slips, another rule, and a
 * changed secret. The least number of wrong rows is proved, while the chances rest on {@link SlipModel}. All the
 * chances and {@code unexplained} together sum to 1.
 *
 * @param fewest how many rows must be wrong. One more than {@link Position#MAX_LIES} stands for any greater number, and
 *     there are then no slips
 * @param slips the sets of rows that may be wrong, the likeliest first
 * @param ruleFixes the changes of the rules under which every row fits, the likeliest first
 * @param changes the rows before which the secret may have been changed, the likeliest first
 * @param unexplained the chance that none of these is the cause, but a mixture such as two changes
 * @param codes the codes that may be the secret now, the likeliest first. A code appears once for each explanation that
 *     allows it
 * @param sampled whether the codes were too many to list, so that the chances are rough
 */
public record CauseRanking(
        int fewest,
        List<WrongRows> slips,
        List<Fix> ruleFixes,
        List<Change> changes,
        double unexplained,
        List<Chances.Likely> codes,
        boolean sampled) {
    public enum Kind {
        SLIP,
        RULE,
        CHANGE
    }

    /**
     * This is one set of wrong rows. It has one repair for each row, and they are the likeliest combination that leaves
     * a code.
     */
    public record WrongRows(double chance, List<Repair> repairs) {
        public List<Integer> rows() {
            return repairs.stream().map(Repair::row).toList();
        }
    }

    public record Repair(int row, Feedback truth, Slip slip) {}

    public record Fix(RuleFix fix, Count count, double chance) {}

    public record Change(SecretChange where, double chance) {}

    private static final int SECRETS_ASKED = 200;

    /** Ranks the causes for rows that a person scored, and that no code fits. */
    public static CauseRanking of(Position position, Budget budget) {
        return of(Chances.nearest(position, budget), true, budget);
    }

    /**
     * Ranks the causes from the chances of {@link Chances#nearest}. Only a person may also have scored by another rule,
     * or changed the secret.
     */
    public static CauseRanking of(Chances nearest, boolean byAPerson, Budget budget) {
        return new CauseWeighing(nearest.position(), nearest, byAPerson, budget).ranking();
    }

    /** Ranks the causes for rows that a person scored, and that did not all get the score that this secret gives. */
    public static CauseRanking given(Code secret, Position position, Budget budget) {
        Chances nearest = Candidates.withFewestLies(position.knowing(secret), budget)
                .map(Chances::of)
                .orElse(Chances.none(position.knowing(secret)));
        return new CauseWeighing(position, nearest, true, budget).ranking();
    }

    /** Returns a repair for each row that is wrong if this code is the secret. */
    public static List<Repair> repairs(Position position, Code secret) {
        return position.wrongRows(secret).entrySet().stream()
                .map(wrong -> new Repair(
                        wrong.getKey(),
                        wrong.getValue(),
                        Slip.of(position.scoredFor(secret).rules(), position.row(wrong.getKey()), secret)))
                .toList();
    }

    /** Returns the chance that the row is among the wrong ones of a slip. */
    public double chanceOf(int row) {
        return slips.stream()
                .filter(slip -> slip.rows().contains(row))
                .mapToDouble(WrongRows::chance)
                .sum();
    }

    /** Returns the chance that these rows, and no others, are wrong. The rows must be in ascending order. */
    public double chanceOfOnly(List<Integer> rows) {
        return slips.stream()
                .filter(slip -> slip.rows().equals(rows))
                .mapToDouble(WrongRows::chance)
                .sum();
    }

    public double chanceOf(Kind kind) {
        return switch (kind) {
            case SLIP -> slips.stream().mapToDouble(WrongRows::chance).sum();
            case RULE -> ruleFixes.stream().mapToDouble(Fix::chance).sum();
            case CHANGE -> changes.stream().mapToDouble(Change::chance).sum();
        };
    }

    /** Returns the kind of cause that has the largest share in all, or nothing if no cause was found. */
    public Optional<Kind> likeliestKind() {
        return Stream.of(Kind.values())
                .filter(kind -> chanceOf(kind) > 0)
                .max(Comparator.comparingDouble(this::chanceOf));
    }

    /** Returns the likeliest kind of cause, unless it is likelier still that none of them explains the rows. */
    public Optional<Kind> leading() {
        return likeliestKind().filter(kind -> chanceOf(kind) >= unexplained);
    }

    public boolean isLedBy(Kind kind) {
        return leading().equals(Optional.of(kind));
    }

    /** Returns the likeliest change of the rules, if another rule is the leading cause. */
    public Optional<Fix> leadingFix() {
        return ruleFixes.stream().findFirst().filter(first -> isLedBy(Kind.RULE));
    }

    /** Returns the likeliest change of the secret, if a change is the leading cause. */
    public Optional<Change> leadingChange() {
        return changes.stream().findFirst().filter(first -> isLedBy(Kind.CHANGE));
    }

    /**
     * Returns the row that is most worth having scored again: the one whose answer is hardest to foresee, or else the
     * likeliest to change.
     */
    public Optional<Integer> rowToCheck(Position position) {
        List<Secret> secrets = Chances.drawn(codes, SECRETS_ASKED).stream()
                .map(likely -> likely.asSecretIn(position))
                .toList();
        Map<Integer, Double> worth = new LinkedHashMap<>();
        position.uncheckedRows()
                .forEach(row -> worth.put(row, worthOfChecking(position.row(row), secrets, position.rules())));
        return worth.entrySet().stream()
                .filter(row -> row.getValue() > 0)
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
    }

    /** Returns the information in the answer, plus the chance that it differs from the score on the board. */
    private static double worthOfChecking(Clue clue, List<Secret> secrets, Rules rules) {
        Map<Feedback, Long> answers = secrets.stream()
                .collect(Collectors.groupingBy(
                        secret -> rules.withScoring(secret.scoring()).due(clue, secret.code()), Collectors.counting()));
        double information = answers.values().stream()
                .mapToDouble(count -> count / (double) secrets.size())
                .map(share -> -share * Math.log(share))
                .sum();
        return information + 1 - answers.getOrDefault(clue.feedback(), 0L) / (double) secrets.size();
    }
}
