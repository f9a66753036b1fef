package mastermind.solver.reason;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mastermind.rules.Fact;
import mastermind.rules.Position;

/**
 * This class finds what follows when one row is wrong and it is not known which. A fact follows if, for each suspect
 * row, a short argument proves it without that row.
 */
final class Agreement {
    private static final int MOST_SUSPECTS = 16;

    /** An agreement may have at most this many steps in all its cases together, so that it fits on one card. */
    private static final int MOST_STEPS = 4;

    /**
     * A case assumes that one suspect is the wrong row. It holds what follows from the other rows, or the proof that
     * they cannot all be right.
     */
    private record Case(List<Integer> rows, Deduction deduction, Optional<List<Step>> refutation) {
        boolean shows(Fact fact) {
            return refutation.isPresent() || deduction.known.has(fact);
        }

        List<Step> proofOf(List<Fact> facts) {
            return refutation.orElseGet(() -> deduction.neededFor(new Goal(facts, false)));
        }
    }

    private final Position position;
    private final List<Integer> suspects;
    private final Allowance allowance;
    private final Deduction sure;

    private Agreement(Position position, List<Integer> suspects, Allowance allowance) {
        this.position = position;
        this.suspects = suspects;
        this.allowance = allowance;
        sure = new Deduction(
                position,
                new Known(position.rules()),
                Means.ofRows(suspects.isEmpty() ? List.of() : rowsBut(suspects)),
                allowance);
    }

    static Reasoning among(List<Integer> suspects, Position position, Allowance allowance) {
        Agreement agreement = new Agreement(position, suspects, allowance);
        Deduction sure = agreement.sure;
        sure.reach(Goal.CONTRADICTION, agreement::easiest);
        return Reasoning.of(sure.neededFor(Goal.of(position.rules(), sure.known::has)), sure, true);
    }

    private List<Integer> rowsBut(List<Integer> left) {
        return Reasoner.allRows(position).stream()
                .filter(row -> !left.contains(row))
                .toList();
    }

    private Optional<Step> easiest() {
        if (suspects.isEmpty() || suspects.size() > MOST_SUSPECTS || allowance.isSpent()) {
            return Optional.empty();
        }
        List<Case> cases = suspects.stream().map(this::caseWithout).toList();
        return easiestOf(cases).or(() -> {
            suppose(cases);
            return easiestOf(cases);
        });
    }

    private Case caseWithout(int wrong) {
        List<Integer> rows = rowsBut(List.of(wrong));
        Deduction deduction = new Deduction(position, sure.known, Means.ofRows(rows), allowance);
        return new Case(rows, deduction, deduction.exhaust());
    }

    /** Lets each case use suppositions to prove the facts that all the other cases already show. */
    private void suppose(List<Case> cases) {
        for (Case each : cases) {
            List<Fact> wanted = each.deduction()
                    .known
                    .openFacts()
                    .filter(fact -> !each.shows(fact)
                            && cases.stream().allMatch(other -> other.equals(each) || other.shows(fact)))
                    .toList();
            Suppose.easiest(new Refutation(position, each.rows(), each.deduction().known, allowance), wanted).stream()
                    .filter(step -> each.deduction().known.isOpen(step.gives().get(0)))
                    .forEach(each.deduction()::take);
        }
    }

    /**
     * Returns a step for the easiest fact that every case shows, widened by the other such facts that make it no
     * longer. A fact that only rules a colour out of one slot is chosen last.
     */
    private Optional<Step> easiestOf(List<Case> cases) {
        List<Fact> agreed = sure.known
                .openFacts()
                .filter(fact -> cases.stream().allMatch(each -> each.shows(fact)))
                .toList();
        return agreed.stream()
                .flatMap(fact -> step(List.of(fact), cases).stream())
                .min(Comparator.comparing((Step step) -> step.gives().get(0).kind() == Fact.Kind.LACKS)
                        .thenComparingInt(Step::effort))
                .map(first -> widened(first, agreed, cases));
    }

    private Step widened(Step first, List<Fact> agreed, List<Case> cases) {
        Step widest = first;
        for (Fact fact : agreed) {
            if (widest.gives().stream().noneMatch(given -> given.implies(fact) || fact.implies(given))) {
                widest = step(
                                Stream.concat(widest.gives().stream(), Stream.of(fact))
                                        .toList(),
                                cases)
                        .filter(wider -> wider.length() <= first.length())
                        .orElse(widest);
            }
        }
        return widest;
    }

    /**
     * Returns a step that proves the facts whichever suspect is wrong, or nothing if it would be too long. An argument
     * covers every suspect whose row it does not use. The arguments are chosen greedily, by least effort for each
     * suspect that they newly cover.
     */
    private Optional<Step> step(List<Fact> facts, List<Case> cases) {
        List<List<Step>> proofs =
                cases.stream().map(each -> each.proofOf(facts)).toList();
        List<Integer> left = new ArrayList<>(suspects);
        List<Step> arguments = new ArrayList<>();
        while (!left.isEmpty()) {
            List<Step> proof = proofs.stream()
                    .filter(steps -> !servedBy(steps, left).isEmpty())
                    .min(Comparator.comparingDouble(steps -> Step.effortOf(steps)
                            / (double) servedBy(steps, left).size()))
                    .orElseThrow();
            List<Integer> served = servedBy(proof, left);
            arguments.add(Step.over(
                    Technique.AGREEMENT,
                    proof,
                    List.of(),
                    facts,
                    List.of(new Clause(Form.IF_WRONG, List.of(new Term(Term.Kind.EITHER_ROW, served))))));
            left.removeAll(served);
        }
        Step whole = Step.over(
                Technique.AGREEMENT,
                arguments,
                List.of(),
                facts,
                List.of(new Clause(Form.WHICHEVER_IS_WRONG, List.of())));
        return whole.length() <= MOST_STEPS ? Optional.of(whole) : Optional.empty();
    }

    private static List<Integer> servedBy(List<Step> proof, List<Integer> rows) {
        List<Integer> used = new Reasoning(proof).rows();
        return rows.stream().filter(row -> !used.contains(row)).toList();
    }
}
