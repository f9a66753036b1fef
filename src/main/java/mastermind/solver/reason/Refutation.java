package mastermind.solver.reason;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mastermind.rules.Fact;
import mastermind.rules.Position;

/**
 * This class looks for a short way to a contradiction. Each round takes every available direct step at once, so the
 * first contradiction that it finds needs the fewest rounds.
 */
final class Refutation {
    private final Position position;
    private final List<Integer> rows;
    private final Allowance allowance;
    private final Known known;
    private final List<Step> taken;
    private boolean stuck;

    Refutation(Position position, List<Integer> rows, Known known, Allowance allowance) {
        this(position, rows, known, allowance, List.of());
    }

    private Refutation(Position position, List<Integer> rows, Known known, Allowance allowance, List<Step> taken) {
        this.position = position;
        this.rows = rows;
        this.known = new Known(known);
        this.allowance = allowance;
        this.taken = new ArrayList<>(taken);
    }

    /**
     * Returns a new refutation that assumes the fact. It takes all that is known here as given, so its proof has none
     * of the steps taken so far.
     */
    Refutation supposing(Fact fact) {
        Refutation branch = new Refutation(position, rows, known, allowance);
        branch.known.add(fact);
        return branch;
    }

    /** Returns a copy of this refutation that has also taken the step. */
    Refutation after(Step step) {
        Refutation next = new Refutation(position, rows, known, allowance, taken);
        next.take(step);
        return next;
    }

    Stream<Fact> openFacts() {
        return Stream.concat(known.openFacts(), known.openCounts()).takeWhile(fact -> !allowance.isSpent());
    }

    boolean isStuck() {
        return stuck || allowance.isSpent();
    }

    Optional<List<Step>> within(int rounds) {
        Optional<List<Step>> proof = Optional.empty();
        for (int round = 0; round < rounds && !isStuck(); round++) {
            proof = nextRound();
        }
        return proof;
    }

    /**
     * Takes one round of steps. If the round reaches a contradiction, it returns the steps of the easiest proof, and
     * otherwise nothing.
     */
    Optional<List<Step>> nextRound() {
        if (isStuck()) {
            return Optional.empty();
        }
        Situation now = new Situation(position, rows, known);
        allowance.spend(now);
        List<Step> steps = Technique.DIRECT.stream()
                .flatMap(technique -> technique.stepsIn(now))
                .sorted(Comparator.comparingInt(Step::effort))
                .toList();
        steps.forEach(allowance::spend);
        Optional<List<Step>> proof = steps.stream()
                .filter(Step::isContradiction)
                .map(last -> NeededSteps.forContradiction(taken, last))
                .min(Comparator.comparingInt(Step::effortOf));
        stuck = proof.isPresent() || steps.isEmpty();
        if (!stuck) {
            steps.forEach(this::take);
        }
        return proof;
    }

    private void take(Step step) {
        List<Fact> news = step.gives().stream().filter(fact -> !known.has(fact)).toList();
        if (!news.isEmpty()) {
            news.forEach(known::add);
            taken.add(step.giving(news));
        }
    }
}
