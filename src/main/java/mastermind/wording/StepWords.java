package mastermind.wording;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.rules.Fact;
import mastermind.solver.reason.Step;
import mastermind.solver.reason.Technique;
import mastermind.solver.reason.Term;

/** Steps of reasoning in sentences. */
public record StepWords(Names names) {
    /** Part of a step, in words. The depth counts the suppositions that it stands within. */
    public record Passage(Step step, int depth, String text) {}

    private static final int MOST_ROWS_NAMED = 4;

    /** Each step as one numbered line, and then the steps within it, indented. */
    public List<String> numbered(List<Step> steps) {
        return numberedPassages(steps).stream()
                .map(passage -> "   ".repeat(passage.depth()) + passage.text())
                .toList();
    }

    public List<Passage> numberedPassages(List<Step> steps) {
        List<Passage> all = new ArrayList<>();
        for (int at = 0; at < steps.size(); at++) {
            List<Passage> passages = passages(steps.get(at));
            all.add(new Passage(
                    steps.get(at),
                    0,
                    Words.text("step.numbered", at + 1, passages.get(0).text())));
            all.addAll(passages.subList(1, passages.size()));
        }
        return all;
    }

    public String text(Step step) {
        return passages(step).stream().map(Passage::text).collect(Collectors.joining(" "));
    }

    /** Points to the step without giving it away. */
    public String whereToLook(Step step) {
        Fact first = step.gives().get(0);
        boolean oneSlot = step.gives().stream().allMatch(fact -> fact.isAboutSlot() && fact.slot() == first.slot());
        String topic = oneSlot
                ? FactWords.slots(List.of(first.slot()))
                : names.words().text(first.isAboutSlot() ? "hint.aboutSlots" : "hint.aboutColours");
        String rows = term(new Term(Term.Kind.ROWS, step.rows()));
        if (step.technique() == Technique.SEARCH) {
            return Words.text("hint.searchAhead", topic);
        }
        if (step.technique() == Technique.SUPPOSE) {
            return Words.text(
                    step.rows().size() > 1 ? "hint.trySupposing" : "hint.trySupposingOne",
                    facts(List.of(step.supposed())),
                    rows);
        }
        return step.rows().isEmpty()
                ? Words.text("hint.lookAtNotes", oneSlot ? topic : names.colour(first.colour()))
                : Words.text(step.rows().size() > 1 ? "hint.compareRows" : "hint.lookAtRows", rows, topic);
    }

    /** One for each direct step. Each can be read alone, since it says again what is supposed and what it builds on. */
    public List<Passage> pages(Step step) {
        return pages(step, List.of()).toList();
    }

    private Stream<Passage> pages(Step step, List<Step> within) {
        if (!step.inner().isEmpty()) {
            return step.inner().stream()
                    .flatMap(inner -> pages(
                            inner,
                            Stream.concat(within.stream(), Stream.of(step)).toList()));
        }
        List<Fact> supposed = within.stream().map(Step::supposed).toList();
        String supposing = supposed.isEmpty() ? "" : Words.text("step.suppose", facts(supposed));
        return Stream.of(
                new Passage(step, within.size(), (supposing + "\n" + direct(step, within, supposed, "\n")).strip()));
    }

    private List<Passage> passages(Step step) {
        return passages(step, List.of(), List.of());
    }

    /** What was just supposed or concluded is {@code fresh}, and is not said again. */
    private List<Passage> passages(Step step, List<Step> within, List<Fact> fresh) {
        if (step.inner().isEmpty()) {
            return List.of(new Passage(step, within.size(), direct(step, within, fresh, " ")));
        }
        List<Fact> last = List.of(step.supposed());
        List<Passage> passages = new ArrayList<>(List.of(new Passage(
                step, within.size(), Words.text(within.isEmpty() ? "step.suppose" : "step.supposeAlso", facts(last)))));
        for (Step inner : step.inner()) {
            passages.addAll(passages(
                    inner, Stream.concat(within.stream(), Stream.of(step)).toList(), last));
            last = inner.gives();
        }
        return passages;
    }

    private String direct(Step step, List<Step> within, List<Fact> fresh, String beforeConclusion) {
        List<Fact> recalled =
                step.given().stream().filter(fact -> !fresh.contains(fact)).toList();
        boolean certain = within.isEmpty() || within.get(0).given().containsAll(recalled);
        String given =
                recalled.isEmpty() ? "" : Words.text(certain ? "step.given" : "step.givenSoFar", facts(recalled));
        String conclusion = step.isContradiction() && !within.isEmpty()
                ? refutation(within.get(within.size() - 1).gives())
                : conclusion(step, !within.isEmpty());
        boolean deniesTheLast = step.technique() == Technique.CLASH
                && recalled.size() == 1
                && step.given().size() == 2;
        return ((deniesTheLast ? Words.text("step.but", facts(recalled)) : Words.sentences(given, argument(step)))
                        + beforeConclusion
                        + conclusion)
                .strip();
    }

    private String refutation(List<Fact> gives) {
        return Words.sentences(
                Words.text("step.supposedWrongly", facts(gives.subList(0, 1))),
                gives.size() > 1 ? Words.text("step.likewise", facts(gives.subList(1, gives.size()))) : "");
    }

    public String facts(List<Fact> facts) {
        return new FactWords(names).of(facts);
    }

    private String argument(Step step) {
        return step.clauses().stream()
                .map(clause -> Words.capitalised(names.words()
                        .textOf(
                                "clause",
                                clause.form(),
                                clause.terms().stream().map(this::term).toArray())))
                .collect(Collectors.joining(" "));
    }

    private String conclusion(Step step, boolean supposing) {
        boolean searched = step.technique() == Technique.SEARCH;
        if (step.isContradiction()) {
            return searched ? "" : Words.text("step.contradiction");
        }
        return Words.text(
                searched ? "step.searched" : (supposing ? "step.wouldGive" : "step.gives"), facts(step.gives()));
    }

    private String term(Term term) {
        List<Integer> values = term.values();
        return switch (term.kind()) {
            case ROWS ->
                values.size() == names.clueRows().size() && values.size() > MOST_ROWS_NAMED
                        ? Words.text("step.allRows")
                        : names.rows(values);
            case SLOTS -> FactWords.slots(values);
            case COLOURS -> names.colours(values);
            case PEGS -> names.pegs(values);
            case NUMBER -> FactWords.number(values.get(0));
            case PEG_COUNT -> counted("step.pegCount", values.get(0));
            case KEY_COUNT -> counted("step.keyCount", values.get(0));
            case BLACK_COUNT -> counted("step.blackCount", values.get(0));
            case WHITE_COUNT -> counted("step.whiteCount", values.get(0));
        };
    }

    private String counted(String key, int count) {
        return names.words().text(key, count, FactWords.number(count));
    }
}
