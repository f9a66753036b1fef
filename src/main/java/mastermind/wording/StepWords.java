package mastermind.wording;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import mastermind.rules.Fact;
import mastermind.solver.reason.Form;
import mastermind.solver.reason.Step;
import mastermind.solver.reason.Technique;
import mastermind.solver.reason.Term;

/** This record puts steps of reasoning in sentences. */
public record StepWords(Names names) {
    /** A passage is a part of a step, in words. The depth counts the suppositions and cases that it stands within. */
    public record Passage(Step step, int depth, String text) {}

    /** Returns a numbered line for each step, followed by indented lines for the steps within it. */
    public List<String> numbered(List<Step> steps) {
        return numberedPassages(steps).stream()
                .map(passage -> "   ".repeat(passage.depth()) + passage.text())
                .toList();
    }

    /**
     * Returns the passages of the steps, with each step numbered. What the step before has just given is not said
     * again.
     */
    public List<Passage> numberedPassages(List<Step> steps) {
        List<Passage> all = new ArrayList<>();
        for (int at = 0; at < steps.size(); at++) {
            List<Passage> passages = passages(
                    steps.get(at), at == 0 ? List.of() : steps.get(at - 1).gives());
            all.add(new Passage(
                    steps.get(at),
                    0,
                    Words.text("step.numbered", at + 1, passages.get(0).text())));
            all.addAll(passages.subList(1, passages.size()));
        }
        return all;
    }

    /** Returns the step in one piece, with all that it builds on. */
    public String text(Step step) {
        return Words.sentences(passages(step, List.of()).stream().map(Passage::text));
    }

    /** Returns the sentences that point to the step without giving it away. */
    public String whereToLook(Step step) {
        Fact first = step.gives().get(0);
        String where;
        if (!step.rows().isEmpty()) {
            where = Words.text("hint.lookAtRows", names.rows(step.rows()));
        } else if (step.technique() == Technique.LAST_COLOUR) {
            where = Words.text("hint.lookAtSlot", first.slot() + 1);
        } else {
            where = Words.text("hint.lookAtColour", names.colour(first.colour()));
        }
        return Words.sentences(
                step.technique() == Technique.SUPPOSE ? facts("fact.suppose", List.of(step.supposed())) : "",
                where,
                names.words().textOf("nudge", step.technique()));
    }

    private String facts(String family, List<Fact> facts) {
        return new FactWords(names).of(family, facts);
    }

    /** Returns the passages of one step. The {@code fresh} facts have just been said, and are not recalled. */
    public List<Passage> passages(Step step, List<Fact> fresh) {
        List<Passage> passages = new ArrayList<>();
        tell(step, List.of(), new HashSet<>(fresh), passages);
        return passages;
    }

    /**
     * Adds the passages of a step. A fact is recalled once at most, and not at all if it has just been supposed or
     * concluded.
     */
    private void tell(Step step, List<Step> within, Set<Fact> said, List<Passage> passages) {
        Step main = step.parts().get(0);
        String opening;
        if (main.inner().isEmpty()) {
            opening = direct(main, within, said);
        } else if (main.technique() == Technique.SUPPOSE) {
            opening = facts("fact.suppose", List.of(main.supposed()));
            said.add(main.supposed());
        } else {
            opening = Words.sentences(facts("fact.plain", main.gives()), argument(main));
        }
        passages.add(new Passage(step, within.size(), opening));
        List<Step> deeper = Stream.concat(within.stream(), Stream.of(main)).toList();
        main.inner().forEach(inner -> tell(inner, deeper, said, passages));
        for (Step part : step.parts().subList(1, step.parts().size())) {
            Passage last = passages.remove(passages.size() - 1);
            passages.add(new Passage(last.step(), last.depth(), Words.sentences(last.text(), followUp(part, within))));
        }
        said.addAll(step.gives());
    }

    private String direct(Step step, List<Step> within, Set<Fact> said) {
        // The last of the facts that clash has just been concluded, so only the others are recalled.
        if (step.clauses().get(0).form() == Form.CLASH) {
            return Words.sentences(
                    facts("fact.known", step.given().subList(0, step.given().size() - 1)), conclusion(step, within));
        }
        return Words.sentences(
                facts("fact.known", step.given().stream().filter(said::add).toList()),
                argument(step),
                conclusion(step, within));
    }

    /** Returns what plainly follows from the step before, more briefly than a step of its own would say it. */
    private String followUp(Step step, List<Step> within) {
        String inFull = Words.sentences(argument(step), conclusion(step, within));
        if (step.isContradiction()) {
            return inFull;
        }
        Fact first = step.gives().get(0);
        String colour = names.colour(first.colour());
        return switch (first.kind()) {
            case HOLDS ->
                Words.text(
                        step.technique() == Technique.LAST_COLOUR ? "step.thenColour" : "step.thenSlot",
                        colour,
                        Listed.all(step.gives().stream()
                                .map(fact -> fact.slot() + 1)
                                .toList()));
            case LACKS -> Words.sentences(Words.text("step.thenPlaced", colour), conclusion(step, within));
            case AT_LEAST, AT_MOST -> inFull;
        };
    }

    private String argument(Step step) {
        return Words.sentences(step.clauses().stream()
                .map(clause -> names.words()
                        .textOf(
                                "clause",
                                clause.form(),
                                clause.terms().stream().map(this::term).toArray())));
    }

    private String conclusion(Step step, List<Step> within) {
        if (!step.isContradiction()) {
            // The sentence that the code has just a row's pegs has already said how often each occurs.
            boolean counted = step.clauses().get(0).form() == Form.ALL_KEYS;
            return facts(
                    "fact.so",
                    step.gives().stream()
                            .filter(fact -> !counted || fact.isOut())
                            .toList());
        }
        if (within.isEmpty()) {
            return step.technique() == Technique.SEARCH ? "" : Words.text("step.contradiction");
        }
        Step outer = within.get(within.size() - 1);
        if (outer.technique() == Technique.AGREEMENT) {
            return Words.text("step.caseFails");
        }
        List<Fact> gives = outer.gives();
        return Words.sentences(
                Words.text("step.impossible"),
                facts("fact.so", gives.subList(0, 1)),
                gives.size() > 1 ? Words.text("step.likewise") : "",
                facts("fact.plain", gives.subList(1, gives.size())));
    }

    private Object term(Term term) {
        List<Integer> values = term.values();
        return switch (term.kind()) {
            case ROWS -> names.rows(values);
            case EITHER_ROW -> Listed.any(values.stream().map(names::number).toList());
            case SLOTS -> Listed.all(Listed.slotNumbers(values));
            case EITHER_SLOT -> Listed.any(Listed.slotNumbers(values));
            case COLOURS -> Listed.all(names.colours(values));
            case ALTERNATIVES -> Listed.any(names.colours(values));
            case PEGS -> new Listed(names.pegs(values), values.size());
            case NUMBER -> values.get(0);
        };
    }
}
