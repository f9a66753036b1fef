package mastermind.wording;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Code;
import mastermind.rules.Fact;
import mastermind.rules.Rules;
import mastermind.solver.Knowledge;

/** Facts as part of a sentence. Those that are alike share their words: "slots 1 and 2 are not red". */
public record FactWords(Names names) {
    private static final int MOST_COLOURS_NAMED = Rules.MAX_PEGS;
    private static final int MOST_CHOICES_NAMED = 6;

    public String of(List<Fact> facts) {
        List<String> parts = new ArrayList<>();
        for (Fact.Kind kind : List.of(Fact.Kind.HOLDS, Fact.Kind.AT_LEAST, Fact.Kind.AT_MOST, Fact.Kind.LACKS)) {
            List<Fact> alike =
                    facts.stream().filter(fact -> fact.kind() == kind).toList();
            parts.addAll(kind == Fact.Kind.HOLDS || kind == Fact.Kind.LACKS ? aboutSlots(alike) : aboutCounts(alike));
        }
        int last = parts.size() - 1;
        return last < 1
                ? String.join("", parts)
                : Words.text(
                        last == 1 ? "fact.pair" : "fact.list",
                        String.join("; ", parts.subList(0, last)),
                        parts.get(last));
    }

    /** The code, or else what each slot may still hold. */
    public String conclusion(Knowledge known) {
        Map<Set<Integer>, List<Integer>> slotsByColours = IntStream.range(
                        0, known.rules().pegs())
                .boxed()
                .collect(Collectors.groupingBy(known.possible()::get, LinkedHashMap::new, Collectors.toList()));
        return known.soleCode()
                .map(this::code)
                .orElseGet(() -> Words.text(
                        "step.stillOpen",
                        slotsByColours.entrySet().stream()
                                .map(group -> choices(group.getValue(), group.getKey(), known))
                                .collect(Collectors.joining("; "))));
    }

    public String code(Code code) {
        return Words.text("step.theCode", names.code(code));
    }

    private String choices(List<Integer> slots, Set<Integer> colours, Knowledge known) {
        if (colours.size() > MOST_CHOICES_NAMED
                || colours.size() == known.rules().colours()) {
            return names.words().text("fact.mayBeAny", slots(slots), colours.size());
        }
        return Words.text(
                colours.size() == 1 ? "fact.holds" : "fact.mayBe",
                slots(slots),
                slots.size(),
                colours(colours.stream().sorted().toList(), 1, Words::alternatives));
    }

    static String slots(List<Integer> slots) {
        return Words.text(
                "step.slots",
                slots.size(),
                Words.list(slots.stream().map(slot -> String.valueOf(slot + 1)).toList()));
    }

    /** In words as far as a board can count. */
    static String number(int count) {
        List<String> words = List.of(Words.text("step.numbers").split(","));
        return count < words.size() ? words.get(count) : String.valueOf(count);
    }

    private List<String> aboutSlots(List<Fact> facts) {
        Map<List<Integer>, List<Integer>> slotsByColours = new LinkedHashMap<>();
        coloursBy(Fact::slot, facts)
                .forEach((slot, colours) -> slotsByColours
                        .computeIfAbsent(colours, first -> new ArrayList<>())
                        .add(slot));
        return slotsByColours.entrySet().stream()
                .map(group -> Words.text(
                        facts.get(0).kind() == Fact.Kind.HOLDS ? "fact.holds" : "fact.lacks",
                        slots(group.getValue()),
                        group.getValue().size(),
                        colours(group.getKey(), 1, Words::alternatives)))
                .toList();
    }

    private List<String> aboutCounts(List<Fact> facts) {
        List<String> parts = new ArrayList<>();
        coloursBy(Fact::copies, facts).forEach((copies, colours) -> {
            boolean floor = facts.get(0).kind() == Fact.Kind.AT_LEAST;
            String key =
                    floor ? (copies == 1 ? "fact.in" : "fact.atLeast") : (copies == 0 ? "fact.out" : "fact.atMost");
            parts.add(Words.text(
                    key, colours(colours, colours.size(), Words::list), colours.size(), copies, number(copies)));
        });
        return parts;
    }

    private static Map<Integer, List<Integer>> coloursBy(Function<Fact, Integer> key, List<Fact> facts) {
        return facts.stream()
                .sorted(Comparator.comparingInt(Fact::colour))
                .collect(Collectors.groupingBy(
                        key, TreeMap::new, Collectors.mapping(Fact::colour, Collectors.toList())));
    }

    private String colours(List<Integer> colours, int count, Function<List<String>, String> joined) {
        return names.colours(
                colours.subList(0, Math.min(colours.size(), MOST_COLOURS_NAMED)),
                count,
                named -> joined.apply(
                        colours.size() > MOST_COLOURS_NAMED
                                ? Stream.concat(
                                                named.stream(),
                                                Stream.of(Words.text("step.more", colours.size() - MOST_COLOURS_NAMED)))
                                        .toList()
                                : named));
    }
}
