package mastermind.session.analysis;

import java.util.Map;
import java.util.Optional;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Scoring;
import mastermind.solver.Knowledge;
import mastermind.solver.Verdict;
import mastermind.solver.count.Count;
import mastermind.solver.explain.Explanation;
import mastermind.solver.lies.SlipRanking;
import mastermind.solver.reason.Reasoning;
import mastermind.strategy.Suggestion;

/**
 * What is known so far about the game in front. Each part is empty until it has been worked out.
 *
 * @param counts the codes left, by the number of clues taken from the top
 * @param reasoning it takes the rows as true for as long as some code fits them, and after that only those that are beyond doubt
 * @param lies where wrong rows are allowed for. The knowledge and the suggestion then allow for them too
 * @param share roughly how much of the work is done, from 0 to 1
 */
public record Findings(
        Optional<Verdict> verdict,
        Map<Integer, Count> counts,
        Optional<Knowledge> knowledge,
        Optional<Reasoning> reasoning,
        Optional<CodesLeft> codesLeft,
        Optional<Suggestion> suggestion,
        Optional<Explanation> explanation,
        Optional<Reasoning> proof,
        Optional<LieFindings> lies,
        Hindsight hindsight,
        Progress progress,
        double share) {
    public enum Progress {
        WORKING,
        DONE,
        STOPPED
    }

    public static final Findings NOTHING = startingFrom(Map.of(), false);

    public static Findings startingFrom(Map<Integer, Count> counts, boolean contradictory) {
        return new Findings(
                contradictory ? Optional.of(new Verdict.Contradictory()) : Optional.empty(),
                counts,
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Hindsight.NONE,
                Progress.WORKING,
                0);
    }

    public Optional<Code> smallest() {
        return verdict.flatMap(known -> known.match(Optional::of, Optional::empty, Optional::empty));
    }

    public boolean provesCheating() {
        return verdict.filter(Verdict.Contradictory.class::isInstance).isPresent();
    }

    public Optional<Count> countAfter(int clues) {
        return Optional.ofNullable(counts.get(clues));
    }

    public Optional<SlipRanking> ranking() {
        return lies.flatMap(LieFindings::ranking);
    }

    public boolean hasTooManyLies() {
        return lies.filter(found -> found.fewest() > Position.MAX_LIES).isPresent();
    }

    public boolean hasCodesOfOtherRules() {
        return ranking().filter(SlipRanking::hasCodesOfOtherRules).isPresent();
    }

    /** The other scoring that is the likeliest cause of a contradiction, if one is. */
    public Optional<Scoring> likelierScoring() {
        return ranking()
                .flatMap(SlipRanking::leadingFix)
                .map(SlipRanking.Fix::fix)
                .filter(Scoring.class::isInstance)
                .map(Scoring.class::cast);
    }

    /** Whether nothing explains the rows, so that there is no code to play on with. */
    public boolean isStuck() {
        return hasTooManyLies() && !hasCodesOfOtherRules();
    }

    /** How many wrong rows the hints allow for. */
    public int liesAllowed() {
        return lies.map(LieFindings::allowed).orElse(0);
    }

    public Findings stopped() {
        return new Findings(
                verdict.or(() -> Optional.of(new Verdict.Undecided())),
                counts,
                knowledge,
                reasoning,
                codesLeft,
                suggestion,
                explanation,
                proof,
                lies,
                hindsight,
                Progress.STOPPED,
                share);
    }
}
