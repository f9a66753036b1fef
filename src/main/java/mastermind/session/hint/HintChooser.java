package mastermind.session.hint;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import mastermind.game.Notes;
import mastermind.rules.Fact;
import mastermind.rules.Position;
import mastermind.session.analysis.Findings;
import mastermind.solver.Knowledge;
import mastermind.solver.reason.Reasoning;
import mastermind.solver.reason.Step;
import mastermind.solver.reason.Technique;

/**
 * This record chooses the hint: a note that is wrong, or else the easiest step that the player has neither noted nor
 * been shown. The {@code chain} may start from the player's notes.
 */
public record HintChooser(HelpRequest help, Optional<Reasoning> chain, Findings findings, Position position) {
    /** While another guess can find things out, a longer reason than this is not worth following. */
    private static final int MOST_STEPS_IN_A_LIVE_GAME = 3;

    public Hint hint() {
        return switch (help.kind()) {
            case CLOSED, GUESS, CODE, RATING, ALL_STEPS -> Hint.of(Hint.Kind.NONE);
            case WHERE, STEP -> help.about().map(this::why).orElseGet(this::next);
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
        if (findings.provesCheating() && (help.before().isEmpty() || findings.hasTooManyLies())) {
            return Hint.of(Hint.Kind.CONTRADICTION);
        }
        List<Fact> noted = NoteFacts.of(help.notes());
        if (!noted.isEmpty() && findings.knowledge().isEmpty()) {
            return Hint.of(Hint.Kind.WAITING);
        }
        return findings.knowledge()
                .flatMap(known -> faultyNote(noted, known))
                .or(() -> chain.flatMap(reasoning -> nextStep(reasoning, noted)).map(this::telling))
                .orElse(Hint.of(afterTheLastStep()));
    }

    private Hint.Kind afterTheLastStep() {
        if (!isComplete()) {
            return Hint.Kind.WAITING;
        }
        return findings.provesCheating()
                        && findings.knowledge().flatMap(Knowledge::soleCode).isEmpty()
                ? Hint.Kind.NO_REASON
                : Hint.Kind.END;
    }

    /**
     * Returns the hint for a step. For a step that is too long or needs a search, the hint says that no short reason
     * was found, unless only one code is left.
     */
    private Hint telling(Step step) {
        boolean searched = step.technique() == Technique.SEARCH;
        if ((searched || step.length() > MOST_STEPS_IN_A_LIVE_GAME)
                && findings.knowledge().flatMap(Knowledge::soleCode).isEmpty()) {
            return Hint.of(Hint.Kind.NO_REASON);
        }
        return Hint.of(
                help.kind() == HelpRequest.Kind.WHERE && !searched ? Hint.Kind.WHERE : Hint.Kind.STEP,
                step.inFull(position));
    }

    /**
     * Returns a hint about a note that is wrong, or else about one that is unproved. Where a row may be a lie, an
     * unproved note is not faulted, since it may just trust the rows.
     */
    private Optional<Hint> faultyNote(List<Fact> noted, Knowledge known) {
        List<Fact> unproved = noted.stream()
                .filter(note -> isInDoubt(note, known) && !help.passed().contains(note))
                .toList();
        return unproved.stream()
                .filter(note -> known.has(note.opposite())
                        || findings.codesLeft()
                                .filter(left -> left.sample().whole()
                                        && left.example(note).isEmpty())
                                .isPresent())
                .map(note -> Hint.of(Hint.Kind.WRONG_NOTE, note))
                .findFirst()
                .or(() -> unproved.stream()
                        .filter(note -> findings.lies().isEmpty())
                        .map(note -> Hint.of(Hint.Kind.UNPROVED_NOTE, note))
                        .findFirst());
    }

    /**
     * The knowledge does not count copies, so a note on those is doubted only where a code that fits goes against it.
     */
    private boolean isInDoubt(Fact note, Knowledge known) {
        return NoteFacts.cellOf(note).slot() == Notes.TWICE
                ? findings.codesLeft()
                        .flatMap(left -> left.example(note.opposite()))
                        .isPresent()
                : !known.has(note);
    }

    private Optional<Step> nextStep(Reasoning reasoning, List<Fact> noted) {
        List<Fact> seen = Stream.of(noted, help.passed(), position.givenFacts())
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

    /**
     * Returns the step, or an earlier one that it needs and the player has not seen. A fact that cannot be noted, such
     * as a third copy of a colour, is thus told just before it is needed.
     */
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
