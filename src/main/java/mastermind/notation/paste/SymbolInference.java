package mastermind.notation.paste;

import static java.lang.Math.max;
import static java.lang.Math.min;
import static java.util.Comparator.comparingInt;
import static mastermind.notation.row.Patterns.all;
import static mastermind.notation.row.Patterns.is;
import static mastermind.notation.row.Patterns.without;
import static mastermind.notation.row.Symbols.kindOf;
import static mastermind.notation.text.InputProblem.NEEDS_LIST;
import static mastermind.notation.text.InputProblem.UNKNOWN_COLOUR;
import static mastermind.notation.text.InputProblem.UNKNOWN_INITIALS;
import static mastermind.rules.Rules.MAX_COLOURS;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import mastermind.game.Alphabets;
import mastermind.game.ColourName;
import mastermind.game.PegSet;
import mastermind.notation.row.Symbols.Kind;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Line;
import mastermind.notation.text.Numerals;

/**
 * This record works out a game's colours from the symbols in its guesses, where no list gives them. A symbol that does
 * not fit is left out, and is later refused at its line.
 *
 * @param used the distinct symbols that are of the same kind as the first, in order of first use
 * @param pegs every peg of every guess
 * @param count the number of colours, if it is stated
 */
record SymbolInference(Line line, List<String> used, List<String> pegs, OptionalInt count) {
    private static final int USUAL_COLOURS = 6;
    private static final int DIGITS = 10;
    private static final int LETTERS = 26;

    static PegSet infer(Line line, List<String> symbols, OptionalInt count, boolean hasZero) throws BadInput {
        Kind kind = kindOf(symbols.isEmpty() ? "1" : symbols.get(0));
        SymbolInference inference = new SymbolInference(
                line,
                symbols.stream()
                        .distinct()
                        .filter(symbol -> kindOf(symbol) == kind)
                        .toList(),
                symbols,
                count);
        return switch (kind) {
            case NUMBER -> inference.numbers(hasZero);
            case LETTER ->
                Alphabets.areInitials(Set.copyOf(inference.used))
                        ? inference.named(ColourName::byInitial, ColourName::initial)
                        : inference.letters();
            case EMOJI -> inference.named(ColourName::byEmoji, ColourName::emoji);
            case NAME -> inference.named(ColourName::byWord, ColourName::word);
            case OTHER -> throw line.bad(UNKNOWN_COLOUR, symbols.get(0));
        };
    }

    private PegSet numbers(boolean hasZero) {
        int highest = min(MAX_COLOURS, highest(Numerals::valueOf));
        return hasZero || used.stream().anyMatch(number -> Numerals.valueOf(number) == 0)
                ? Alphabets.fromZero(count.orElse(min(MAX_COLOURS, max(DIGITS, highest + 1))))
                : Alphabets.fromOne(count.orElse(highest));
    }

    /**
     * Returns the highest colour number in use, and at least the usual six. Among many pegs, a single one that would
     * double the number of colours is taken for a typo and ignored.
     */
    private int highest(ToIntFunction<String> number) {
        int[] sorted = IntStream.concat(
                        IntStream.of(USUAL_COLOURS, USUAL_COLOURS),
                        used.stream().mapToInt(number))
                .sorted()
                .toArray();
        int top = sorted[sorted.length - 1];
        int next = sorted[sorted.length - 2];
        return top / 2 >= next
                        && pegs.size() > DIGITS
                        && pegs.stream()
                                        .filter(peg -> used.contains(peg) && number.applyAsInt(peg) == top)
                                        .count()
                                == 1
                ? next
                : top;
    }

    private PegSet letters() throws BadInput {
        String letters = String.join("", used).toUpperCase(Locale.ROOT);
        String odd = without(letters, "[RGBYOPWKNC]");
        // R, G, B and Y with an M for magenta are initials, and no run of twenty-five letters.
        if (count.isEmpty()
                && is(odd, "[MVTSILXE]{1,3}")
                && all(letters, "[RGBY]").size() > 2) {
            throw line.bad(UNKNOWN_INITIALS, odd.charAt(0));
        }
        int colours = count.orElse(highest(letter -> Character.toUpperCase(letter.charAt(0)) - 'A' + 1));
        if (colours > LETTERS) {
            throw line.bad(
                    count.isPresent() ? NEEDS_LIST : UNKNOWN_COLOUR,
                    count.isPresent() ? colours : without(letters, "[A-Z]"));
        }
        return Alphabets.widened(new PegSet(List.of(Alphabets.casedLike(used.get(0), "a"))), colours);
    }

    /**
     * Returns the named colours that are used, with more from the palette if they are too few. Colours of the palette
     * come first, in its order.
     */
    private PegSet named(Function<String, Optional<ColourName>> meaning, Function<ColourName, String> spelling)
            throws BadInput {
        Map<ColourName, String> chosen = new LinkedHashMap<>();
        used.stream()
                .takeWhile(any -> chosen.size() < count.orElse(MAX_COLOURS))
                .forEach(symbol -> chosen.putIfAbsent(meaning.apply(symbol).orElseThrow(), symbol));
        for (ColourName name : ColourName.values()) {
            if (chosen.size() < count.orElse(USUAL_COLOURS)
                    && !spelling.apply(name).isEmpty()) {
                chosen.putIfAbsent(name, Alphabets.casedLike(used.get(0), spelling.apply(name)));
            }
        }
        if (chosen.size() < count.orElse(0)) {
            throw line.bad(NEEDS_LIST, count.orElseThrow());
        }
        return new PegSet(chosen.keySet().stream()
                .sorted(comparingInt(name ->
                        name.isInPalette() ? List.of(ColourName.values()).indexOf(name) : MAX_COLOURS))
                .map(chosen::get)
                .toList());
    }
}
