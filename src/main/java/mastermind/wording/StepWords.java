package mastermind.wording;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.rules.Fact;
import mastermind.solver.reason.Form;
import mastermind.solver.reason.Step;
import mastermind.solver.reason.Technique;
import mastermind.solver.reason.Term;

/** Steps of reasoning in sentences. */
public record StepWords(Names names) {
    /** Part of a step, in words. The depth counts the suppositions and cases that it stands within. */
    public record Passage(Step step, int depth, String text) {}

    private static final int MOST_ROWS_NAMED = 4;

    /** Each step as one numbered line, and then the steps within it, indented. */
    public List<String> numbered(List<Step> steps) {
        return numberedPassages(steps).stream()
                .map(passage -> "   ".repeat(passage.depth()) + passage.text())
                .toList();
    }

    /** What the step before has just given is not said again. */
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

    /** The step alone, with all that it builds on. */
    public String text(Step step, String betweenPassages) {
        return passages(step, List.of()).stream().map(Passage::text).collect(Collectors.joining(betweenPassages));
    }

    /** Points to the step without giving it away. */
    public String whereToLook(Step step) {
        Fact first = step.gives().get(0);
        String rows = term(new Term(Term.Kind.ROWS, step.rows())).toString();
        String where = step.technique() == Technique.SUPPOSE
                ? Words.text("hint.trySupposing", facts(List.of(step.supposed())), rows)
                : step.rows().isEmpty()
                        ? Words.text(
                                "hint.lookAtNotes",
                                step.technique() == Technique.LAST_COLOUR
                                        ? FactWords.slots(List.of(first.slot()))
                                        : names.colour(first.colour()))
                        : Words.text("hint.lookAtRows", rows);
        return Words.sentences(where, names.words().textOf("nudge", step.technique()));
    }

    public String facts(List<Fact> facts) {
        return new FactWords(names).of(facts);
    }

    private List<Passage> passages(Step step, List<Fact> fresh) {
        List<Passage> passages = new ArrayList<>();
        tell(step, List.of(), new HashSet<>(fresh), passages);
        return passages;
    }

    /** A fact is recalled once at most, and not at all if it has just been supposed or concluded. */
    private void tell(Step step, List<Step> within, Set<Fact> said, List<Passage> passages) {
        Step main = step.parts().get(0);
        if (main.inner().isEmpty()) {
            passages.add(new Passage(step, within.size(), direct(main, within, said)));
        } else {
            boolean supposes = main.technique() == Technique.SUPPOSE;
            passages.add(new Passage(
                    step,
                    within.size(),
                    supposes
                            ? Words.text(
                                    within.stream().noneMatch(outer -> outer.technique() == Technique.SUPPOSE)
                                            ? "step.suppose"
                                            : "step.supposeAlso",
                                    facts(List.of(main.supposed())))
                            : argument(main, facts(main.gives()))));
            said.addAll(supposes ? List.of(main.supposed()) : List.of());
            List<Step> deeper = Stream.concat(within.stream(), Stream.of(main)).toList();
            main.inner().forEach(inner -> tell(inner, deeper, said, passages));
        }
        Passage last = passages.remove(passages.size() - 1);
        passages.add(new Passage(
                last.step(),
                last.depth(),
                Words.sentences(Stream.concat(
                                Stream.of(last.text()),
                                step.parts().stream().skip(1).map(part -> followUp(part, within)))
                        .toArray(String[]::new))));
        said.addAll(step.gives());
    }

    private String direct(Step step, List<Step> within, Set<Fact> said) {
        if (step.clauses().get(0).form() == Form.CLASH) {
            return Words.sentences(
                    Words.text(
                            "step.but",
                            facts(step.given().subList(0, step.given().size() - 1))),
                    conclusion(step, within));
        }
        List<Fact> recalled = step.given().stream().filter(said::add).toList();
        return Words.sentences(
                recalled.isEmpty() ? "" : Words.text("step.given", facts(recalled)),
                argument(step),
                conclusion(step, within));
    }

    /** Bookkeeping, in one short sentence. */
    private String followUp(Step step, List<Step> within) {
        if (step.isContradiction()) {
            return Words.sentences(argument(step), conclusion(step, within));
        }
        Fact first = step.gives().get(0);
        String key = switch (first.kind()) {
            case HOLDS -> step.technique() == Technique.LAST_COLOUR ? "step.thenColour" : "step.thenSlot";
            case LACKS -> "step.thenPlaced";
            case AT_LEAST, AT_MOST -> first.isOut() ? "step.thenOut" : "step.thenAtMost";
        };
        return Words.capitalised(Words.text(
                key,
                names.colour(first.colour()),
                FactWords.slots(step.gives().stream().map(Fact::slot).toList()),
                facts(step.gives()),
                step.clauses().get(0).terms().stream()
                        .map(this::term)
                        .reduce((earlier, later) -> later)
                        .orElse("")));
    }

    private String argument(Step step, Object... more) {
        return step.clauses().stream()
                .map(clause -> Words.capitalised(names.words()
                        .textOf(
                                "clause",
                                clause.form(),
                                Stream.concat(clause.terms().stream().map(this::term), Stream.of(more))
                                        .toArray())))
                .collect(Collectors.joining(" "));
    }

    private String conclusion(Step step, List<Step> within) {
        boolean searched = step.technique() == Technique.SEARCH;
        if (!step.isContradiction()) {
            // That the code has just a row's pegs has said how often each occurs.
            boolean counted = step.clauses().get(0).form() == Form.ALL_KEYS;
            List<Fact> news = step.gives().stream()
                    .filter(fact -> !counted || fact.isOut())
                    .toList();
            return news.isEmpty()
                    ? ""
                    : Words.text(
                            searched ? "step.searched" : (within.isEmpty() ? "step.gives" : "step.wouldGive"),
                            facts(news));
        }
        if (within.isEmpty()) {
            return searched ? "" : Words.text("step.contradiction");
        }
        Step outer = within.get(within.size() - 1);
        List<Fact> gives = outer.gives();
        return outer.technique() == Technique.AGREEMENT
                ? Words.text("step.caseFails")
                : Words.sentences(
                        Words.text("step.supposedWrongly", facts(gives.subList(0, 1))),
                        gives.size() > 1 ? Words.text("step.likewise", facts(gives.subList(1, gives.size()))) : "");
    }

    private Object term(Term term) {
        List<Integer> values = term.values();
        return switch (term.kind()) {
            case ROWS ->
                values.size() == names.clueRows().size() && values.size() > MOST_ROWS_NAMED
                        ? Words.text("step.allRows")
                        : names.rows(values);
            case EITHER_ROW ->
                Words.text(
                        "rows",
                        1,
                        Words.alternatives(values.stream()
                                .map(row -> String.valueOf(names.number(row)))
                                .toList()));
            case SLOTS -> FactWords.slots(values);
            case EITHER_SLOT ->
                Words.text(
                        "step.slots",
                        1,
                        Words.alternatives(values.stream()
                                .map(slot -> String.valueOf(slot + 1))
                                .toList()));
            case COLOURS -> names.colours(values);
            case ALTERNATIVES -> names.colours(values, 1, Words::alternatives);
            case PEGS -> names.pegs(values);
            case NUMBER -> FactWords.number(values.get(0));
            case PLAIN -> values.get(0);
            case LIMIT -> counted("step.limit", values.get(0));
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
