package mastermind.wording;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mastermind.rules.Code;
import mastermind.rules.Fact;
import mastermind.rules.Rules;
import mastermind.solver.Knowledge;

/** This record puts facts in sentences. Facts that are alike share one, as in "Slots 1 and 2 are not red." */
public record FactWords(Names names) {
    /**
     * The bundle has a sentence for each of these in each of the families {@code fact.plain}, {@code so}, {@code known}
     * and {@code suppose}.
     */
    enum Claim {
        HOLDS,
        IN,
        AT_LEAST,
        AT_MOST,
        OUT,
        LACKS
    }

    private static final int MOST_COLOURS_NAMED = Rules.MAX_PEGS;
    private static final int MOST_CHOICES_NAMED = 6;

    public String plain(List<Fact> facts) {
        return of("fact.plain", facts);
    }

    /** Returns a sentence for each group of facts. The first is from the given family, and the others are plain. */
    public String of(String family, List<Fact> facts) {
        List<String> sentences = new ArrayList<>();
        for (Claim claim : Claim.values()) {
            for (Object[] arguments : groups(
                    claim, facts.stream().filter(fact -> claimOf(fact) == claim).toList())) {
                sentences.add(names.words().textOf(sentences.isEmpty() ? family : "fact.plain", claim, arguments));
            }
        }
        return Words.sentences(sentences.stream());
    }

    /** Returns the code if one is left, and otherwise what each slot may still hold. */
    public String conclusion(Knowledge known) {
        if (known.soleCode().isPresent()) {
            return code(known.soleCode().get());
        }
        List<String> sentences = new ArrayList<>(List.of(Words.text("step.stillOpen")));
        IntStream.range(0, known.rules().pegs())
                .boxed()
                .collect(Collectors.groupingBy(known.possible()::get, LinkedHashMap::new, Collectors.toList()))
                .forEach((colours, slots) ->
                        sentences.add(choices(Listed.all(Listed.slotNumbers(slots)), colours, known.rules())));
        return Words.sentences(sentences.stream());
    }

    public String code(Code code) {
        return Words.text("step.theCode", names.code(code));
    }

    private String choices(Listed slots, Set<Integer> colours, Rules rules) {
        if (colours.size() > MOST_CHOICES_NAMED || colours.size() == rules.colours()) {
            return Words.text("fact.manyChoices", slots, colours.size());
        }
        Listed named = Listed.any(names.colours(colours.stream().sorted().toList()));
        return colours.size() == 1
                ? Words.of("fact.plain", Claim.HOLDS, slots, named)
                : Words.text("fact.mayBe", slots, named);
    }

    private static Claim claimOf(Fact fact) {
        return switch (fact.kind()) {
            case HOLDS -> Claim.HOLDS;
            case LACKS -> Claim.LACKS;
            case AT_LEAST -> fact.copies() == 1 ? Claim.IN : Claim.AT_LEAST;
            case AT_MOST -> fact.isOut() ? Claim.OUT : Claim.AT_MOST;
        };
    }

    /** Returns the arguments of each sentence: slots with their colours, or colours with their number of copies. */
    private List<Object[]> groups(Claim claim, List<Fact> facts) {
        Map<Integer, List<Integer>> coloursByNumber = facts.stream()
                .sorted(Comparator.comparingInt(Fact::colour))
                .collect(Collectors.groupingBy(
                        fact -> fact.isAboutSlot() ? fact.slot() + 1 : fact.copies(),
                        TreeMap::new,
                        Collectors.mapping(Fact::colour, Collectors.toList())));
        List<Object[]> groups = new ArrayList<>();
        if (claim == Claim.HOLDS || claim == Claim.LACKS) {
            coloursByNumber.keySet().stream()
                    .collect(Collectors.groupingBy(coloursByNumber::get, LinkedHashMap::new, Collectors.toList()))
                    .forEach((colours, slots) ->
                            groups.add(new Object[] {Listed.all(slots), Listed.none(named(colours))}));
        } else {
            coloursByNumber.forEach((copies, colours) -> groups.add(
                    new Object[] {claim == Claim.OUT ? Listed.none(named(colours)) : Listed.all(named(colours)), copies
                    }));
        }
        return groups;
    }

    /** Names the first colours, and counts the others. */
    private List<String> named(List<Integer> colours) {
        List<String> named =
                new ArrayList<>(names.colours(colours.subList(0, Math.min(colours.size(), MOST_COLOURS_NAMED))));
        if (colours.size() > named.size()) {
            named.add(Words.text("list.more", colours.size() - named.size()));
        }
        return named;
    }
}
