package mastermind.session.hint;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import mastermind.rules.Fact;
import mastermind.rules.Position;
import mastermind.session.analysis.Findings;
import mastermind.solver.Knowledge;
import mastermind.solver.reason.Reasoning;
import mastermind.solver.reason.Step;

/** Chooses the hint: a note that is wrong, or else the easiest step that the player has neither noted nor been shown. The {@code chain} may start from their notes. */
public record HintChooser(Ladder ladder, Optional<Reasoning> chain, Findings findings, Position position) {
    public Hint hint() {
        return switch (ladder.rung()) {
            case CLOSED, RATING, ALL_STEPS -> Hint.of(Hint.Kind.NONE);
            case GUESS -> Hint.of(Hint.Kind.GUESS);
            case WHERE, STEP -> ladder.about().map(this::why).orElseGet(this::next);
        };
    }

    private Hint why(Fact fact) {
        return Stream.concat(chain.stream(), findings.reasoning().stream())
                .flatMap(reasoning -> reasoning.stepFor(fact, position.rules()).stream())
                .findFirst()
                .map(step -> Hint.of(Hint.Kind.STEP, step))
                .orElse(isComplete() ? Hint.of(Hint.Kind.STILL_OPEN, fact) : Hint.of(Hint.Kind.WAITING));
    }

    private Hint next() {
        if (findings.provesCheating() && (ladder.before().isEmpty() || findings.hasTooManyLies())) {
            return Hint.of(Hint.Kind.CONTRADICTION);
        }
        List<Fact> noted = NoteFacts.of(ladder.notes());
        if (!noted.isEmpty() && findings.knowledge().isEmpty()) {
            return Hint.of(Hint.Kind.WAITING);
        }
        return findings.knowledge()
                .flatMap(known -> faultyNote(noted, known))
                .or(() -> chain.flatMap(reasoning -> nextStep(reasoning, noted))
                        .map(step ->
                                Hint.of(ladder.rung() == Ladder.Rung.WHERE ? Hint.Kind.WHERE : Hint.Kind.STEP, step)))
                .orElse(Hint.of(isComplete() ? Hint.Kind.END : Hint.Kind.WAITING));
    }

    /** Where a row may be a lie, a note that only trusts the rows is no mistake. */
    private Optional<Hint> faultyNote(List<Fact> noted, Knowledge known) {
        List<Fact> unproved = noted.stream()
                .filter(note -> !known.has(note) && !ladder.passed().contains(note))
                .toList();
        return unproved.stream()
                .filter(note -> known.has(note.opposite()))
                .map(note -> Hint.of(Hint.Kind.WRONG_NOTE, note))
                .findFirst()
                .or(() -> unproved.stream()
                        .filter(note -> findings.lies().isEmpty())
                        .map(note -> Hint.of(Hint.Kind.UNPROVED_NOTE, note))
                        .findFirst());
    }

    private Optional<Step> nextStep(Reasoning reasoning, List<Fact> noted) {
        List<Fact> seen = Stream.of(noted, ladder.passed(), position.givenFacts())
                .flatMap(Collection::stream)
                .toList();
        Predicate<Fact> isNews = fact -> seen.stream().noneMatch(old -> old.implies(fact));
        return reasoning.steps().stream()
                .filter(step -> step.gives().stream()
                        .flatMap(fact -> NoteFacts.notable(fact).stream())
                        .anyMatch(isNews))
                .findFirst()
                .map(step -> groundwork(step, reasoning, isNews));
    }

    /** How often a colour occurs cannot be noted, so it is told just before a step needs it. */
    private Step groundwork(Step step, Reasoning reasoning, Predicate<Fact> isNews) {
        return step.given().stream()
                .filter(isNews)
                .findFirst()
                .flatMap(fact -> reasoning.stepFor(fact, position.rules()))
                .map(earlier -> groundwork(earlier, reasoning, isNews))
                .orElse(step);
    }

    private boolean isComplete() {
        return Stream.of(chain, findings.reasoning())
                .allMatch(steps -> steps.filter(Reasoning::complete).isPresent());
    }
}
