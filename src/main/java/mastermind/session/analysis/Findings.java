package mastermind.session.analysis;

import java.util.Optional;
import mastermind.analysis.CodesLeft;
import mastermind.analysis.Hindsight;
import mastermind.analysis.LieFindings;
import mastermind.rules.Code;
import mastermind.rules.RuleFix;
import mastermind.solver.Knowledge;
import mastermind.solver.Verdict;
import mastermind.solver.count.Count;
import mastermind.solver.explain.Explanation;
import mastermind.solver.lies.CauseRanking;
import mastermind.solver.lies.Diagnosis;
import mastermind.solver.lies.Luck;
import mastermind.solver.reason.Reasoning;
import mastermind.strategy.Suggestion;

/**
 * This class holds what is known so far about the game in front. Each part is empty until it has been worked out. An
 * {@link AnalysisRun} fills in one of these as its builder, and publishes copies, which never change.
 */
public final class Findings implements Cloneable {
    public enum Status {
        WORKING,
        DONE,
        STOPPED
    }

    Optional<Verdict> verdict = Optional.empty();
    Optional<Count> count = Optional.empty();
    Optional<Code> smallest = Optional.empty();
    Optional<Knowledge> knowledge = Optional.empty();
    Optional<Reasoning> reasoning = Optional.empty();
    Optional<CodesLeft> codesLeft = Optional.empty();
    Optional<Suggestion> suggestion = Optional.empty();
    Optional<Explanation> explanation = Optional.empty();
    Optional<Reasoning> proof = Optional.empty();
    Optional<LieFindings> lies = Optional.empty();
    Optional<Diagnosis> diagnosis = Optional.empty();
    Optional<Luck> luck = Optional.empty();
    Hindsight hindsight = Hindsight.NONE;
    Status status = Status.WORKING;

    /** Returns the findings at the start of an analysis, which may already know that no code fits. */
    public static Findings atFirst(boolean contradictory) {
        Findings first = new Findings();
        first.verdict = contradictory ? Optional.of(new Verdict.Contradictory()) : Optional.empty();
        return first;
    }

    public Optional<Verdict> verdict() {
        return verdict;
    }

    /**
     * Returns how many codes there are to play on with. Like the smallest code, the knowledge and the suggestion, it
     * allows for {@link #liesAllowed} wrong rows.
     */
    public Optional<Count> count() {
        return count;
    }

    public Optional<Code> smallest() {
        return smallest;
    }

    public Optional<Knowledge> knowledge() {
        return knowledge;
    }

    /**
     * Returns the steps of the hints. They take the rows as true while some code fits them, and after that only the
     * rows that are beyond doubt.
     */
    public Optional<Reasoning> reasoning() {
        return reasoning;
    }

    public Optional<CodesLeft> codesLeft() {
        return codesLeft;
    }

    public Optional<Suggestion> suggestion() {
        return suggestion;
    }

    public Optional<Explanation> explanation() {
        return explanation;
    }

    public Optional<Reasoning> proof() {
        return proof;
    }

    public Optional<LieFindings> lies() {
        return lies;
    }

    /** Returns the causes of a person's wrong rows. Once the secret is known, they take it as given. */
    public Optional<Diagnosis> diagnosis() {
        return diagnosis;
    }

    /** Returns the luck of a finished game together with that of the earlier games against its maker. */
    public Optional<Luck> luck() {
        return luck;
    }

    public Hindsight hindsight() {
        return hindsight;
    }

    public Status status() {
        return status;
    }

    public boolean provesCheating() {
        return verdict.filter(Verdict.Contradictory.class::isInstance).isPresent();
    }

    public Optional<CauseRanking> ranking() {
        return lies.flatMap(LieFindings::ranking);
    }

    public boolean hasTooManyLies() {
        return ranking().filter(found -> found.slips().isEmpty()).isPresent();
    }

    /** Returns the change of the rules that is the likeliest cause of a contradiction, if one is. */
    public Optional<RuleFix> likelierRule() {
        return ranking().flatMap(CauseRanking::leadingFix).map(CauseRanking.Fix::fix);
    }

    public int liesAllowed() {
        return lies.map(LieFindings::allowed).orElse(0);
    }

    /** Returns a copy of the findings with another status. */
    public Findings with(Status changed) {
        try {
            Findings copy = (Findings) clone();
            copy.status = changed;
            return copy;
        } catch (CloneNotSupportedException never) {
            throw new AssertionError(never);
        }
    }
}
