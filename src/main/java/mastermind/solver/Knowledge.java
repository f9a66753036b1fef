package mastermind.solver;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Code;
import mastermind.rules.Fact;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.solver.search.Budget;

/** Exactly what consistent clues settle: the colours that each slot may hold, and the colours that must occur. */
public record Knowledge(Rules rules, List<Set<Integer>> possible, Set<Integer> certain) {
    public Knowledge {
        possible = possible.stream().map(Set::copyOf).toList();
        certain = Set.copyOf(certain);
    }

    /** Empty if no code fits. */
    public static Optional<Knowledge> of(Position position, Budget budget) {
        return new Witnesses(position, budget).gather();
    }

    /** Of just these codes. Empty if there are none. */
    public static Optional<Knowledge> of(Rules rules, List<Code> codes) {
        return codes.stream()
                .findAny()
                .map(any -> new Knowledge(
                        rules,
                        IntStream.range(0, rules.pegs())
                                .mapToObj(slot -> coloursIn(slot, codes))
                                .toList(),
                        any.colours()
                                .filter(colour -> codes.stream().allMatch(code -> code.count(colour) > 0))
                                .boxed()
                                .collect(Collectors.toSet())));
    }

    private static Set<Integer> coloursIn(int slot, List<Code> codes) {
        BitSet colours = new BitSet();
        codes.forEach(code -> colours.set(code.colourAt(slot)));
        return colours.stream().boxed().collect(Collectors.toSet());
    }

    /** What is left to say where the secret is a code of either. */
    public Knowledge or(Knowledge other) {
        return new Knowledge(
                rules,
                IntStream.range(0, rules.pegs())
                        .mapToObj(slot -> Stream.concat(possible.get(slot).stream(), other.possible.get(slot).stream())
                                .collect(Collectors.toSet()))
                        .toList(),
                certain.stream().filter(other.certain::contains).collect(Collectors.toSet()));
    }

    /** Copies are counted no further than whether a colour occurs. */
    public boolean has(Fact fact) {
        return switch (fact.kind()) {
            case HOLDS -> settledColour(fact.slot()).equals(Optional.of(fact.colour()));
            case LACKS -> !mayHold(fact.slot(), fact.colour());
            case AT_LEAST -> fact.copies() == 1 && certain.contains(fact.colour());
            case AT_MOST -> isOut(fact.colour());
        };
    }

    public boolean mayHold(int slot, int colour) {
        return possible.get(slot).contains(colour);
    }

    public boolean isOut(int colour) {
        return possible.stream().noneMatch(colours -> colours.contains(colour));
    }

    /** The one colour that the slot can hold, if it is down to one. */
    public Optional<Integer> settledColour(int slot) {
        return possible.get(slot).size() == 1 ? possible.get(slot).stream().findAny() : Optional.empty();
    }

    public Optional<Code> soleCode() {
        int[] settled = IntStream.range(0, rules.pegs())
                .mapToObj(this::settledColour)
                .flatMap(Optional::stream)
                .mapToInt(colour -> colour)
                .toArray();
        return Optional.of(settled)
                .filter(colours -> colours.length == rules.pegs())
                .map(Code::of);
    }

    public int outCount() {
        return (int) IntStream.range(0, rules.colours()).filter(this::isOut).count();
    }

    public int openCount() {
        return rules.colours() - outCount() - certain.size();
    }
}
