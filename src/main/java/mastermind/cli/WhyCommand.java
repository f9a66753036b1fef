package mastermind.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mastermind.game.Game;
import mastermind.game.PegSet;
import mastermind.notation.text.Spelling;
import mastermind.rules.Fact;
import mastermind.rules.Position;
import mastermind.solver.Knowledge;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.explain.Explainer;
import mastermind.solver.reason.Reasoner;
import mastermind.solver.reason.Reasoning;
import mastermind.solver.reason.Step;
import mastermind.solver.search.Budget;
import mastermind.wording.FactWords;
import mastermind.wording.Names;
import mastermind.wording.StepWords;
import mastermind.wording.Words;
import picocli.CommandLine.Command;

@Command(name = "why")
final class WhyCommand extends PositionCommand {
    @Override
    boolean hasLongAnswers() {
        return true;
    }

    @Override
    Answer answer(Game game, Budget budget) {
        Position position = game.position();
        boolean consistent = Candidates.of(position, budget).any().isPresent();
        // The first steps are found separately, so that they can still be printed if the time runs out later.
        Reasoning first = consistent
                ? Reasoner.firstSteps(position, budget)
                : Reasoner.proof(position, Explainer.conflict(position, budget), budget);
        Optional<Knowledge> known = consistent
                ? budget.attempt(
                        () -> Candidates.of(position, budget).knowledge().orElseThrow())
                : Optional.empty();
        Reasoning reasoning = known.flatMap(goal -> budget.attempt(() -> Reasoner.towards(goal, position, budget)))
                .orElse(first);
        Optional<String> conclusion =
                known.filter(goal -> reasoning.complete()).map(new FactWords(Names.ofClues(game))::conclusion);
        StepWords words = new StepWords(Names.ofClues(game));
        List<String> lines = new ArrayList<>(consistent ? List.of() : Answer.CHEATING.lines());
        lines.addAll(words.numbered(reasoning.steps()));
        if (lines.isEmpty() && reasoning.complete()) {
            lines.add(Words.text("step.none"));
        } else {
            conclusion.ifPresent(lines::add);
        }
        List<Json.Deduction> steps = reasoning.steps().stream()
                .map(step -> json(step, game.pegSet(), words))
                .toList();
        return new Answer(
                        lines,
                        new Json.Steps(
                                consistent ? Json.CONSISTENT : Json.CHEATING,
                                reasoning.complete(),
                                steps,
                                conclusion.orElse(null)))
                .noting(reasoning.complete() ? "" : Words.text("step.incomplete"));
    }

    private static Json.Deduction json(Step step, PegSet symbols, StepWords words) {
        return new Json.Deduction(
                Spelling.of(step.technique()),
                step.rows().stream().map(row -> row + 1).toList(),
                step.given().stream().map(fact -> json(fact, symbols)).toList(),
                step.gives().stream().map(fact -> json(fact, symbols)).toList(),
                step.isContradiction() ? true : null,
                words.text(step));
    }

    private static Json.Fact json(Fact fact, PegSet symbols) {
        String colour = symbols.of(fact.colour());
        return switch (fact.kind()) {
            case HOLDS -> new Json.Fact(fact.slot() + 1, colour, null, null, null, null);
            case LACKS -> new Json.Fact(fact.slot() + 1, null, colour, null, null, null);
            case AT_LEAST -> new Json.Fact(null, null, null, colour, fact.copies(), null);
            case AT_MOST -> new Json.Fact(null, null, null, colour, null, fact.copies());
        };
    }
}
