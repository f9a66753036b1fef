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

/**
 * This record holds exactly what consistent clues prove about the secret.
 *
 * @param possible for each slot, the colours that it holds in at least one code that fits
 * @param certain the colours that occur in every code that fits
 */
public record Knowledge(Rules rules, List<Set<Integer>> possible, Set<Integer> certain) {
    public Knowledge {
        possible = possible.stream().map(Set::copyOf).toList();
        certain = Set.copyOf(certain);
    }

    /** Returns what the position proves, or nothing if no code fits it. */
    public static Optional<Knowledge> of(Position position, Budget budget) {
        return new Witnesses(position, budget).gather();
    }

    /** Returns what is known if the secret is one of these codes, or nothing if the list is empty. */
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

    /**
     * Returns what is still known if the secret may be either a code that this knowledge describes or one that the
     * other describes.
     */
    public Knowledge or(Knowledge other) {
        return new Knowledge(
                rules,
                IntStream.range(0, rules.pegs())
                        .mapToObj(slot -> Stream.concat(possible.get(slot).stream(), other.possible.get(slot).stream())
                                .collect(Collectors.toSet()))
                        .toList(),
                certain.stream().filter(other.certain::contains).collect(Collectors.toSet()));
    }

    /**
     * Returns whether the fact is known to be true. This record knows only whether a colour occurs, and not how often,
     * so it never confirms "at least two copies", and confirms an upper limit only for a colour that is out.
     */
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

    /** Returns the slot's colour if only one is possible there, and otherwise nothing. */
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
}
