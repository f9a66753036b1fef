package mastermind.notation.paste;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.game.Alphabets;
import mastermind.game.ColourName;
import mastermind.game.PegSet;
import mastermind.notation.row.GuessGrammar;
import mastermind.notation.row.Reading;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Expected;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.Line;
import mastermind.notation.text.Numerals;
import mastermind.rules.Rules;

/** Works out a game's colours from the symbols in its guesses, where no list gives them. */
final class SymbolInference {
    private static final int USUAL_COLOURS = 6;
    private static final int DIGITS = 10;
    private static final int LETTERS = 26;
    /** Of magenta, violet, teal, silver and the like, or for an empty hole. */
    private static final String ODD_INITIALS = "(?i)[mvtsilxe]{1,3}";

    /** Each symbol in order of first use, with the line of that use. Letter case is ignored. */
    private final Map<String, Line> used = new LinkedHashMap<>();

    private final OptionalInt count;

    private final boolean hasZero;

    private SymbolInference(OptionalInt count, boolean hasZero) {
        this.hasZero = hasZero;
        this.count = count;
    }

    /** A symbol that cannot be a colour adds to the faults, and is left out. */
    static PegSet infer(List<Reading> rows, OptionalInt count, boolean hasZero, List<BadInput> faults) throws BadInput {
        SymbolInference inference = new SymbolInference(count, hasZero);
        Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (Reading row : rows) {
            for (String symbol : row.symbols()) {
                if (!seen.contains(symbol)) {
                    inference.faultOf(symbol, row.line()).ifPresentOrElse(faults::add, () -> {
                        seen.add(symbol);
                        inference.used.put(symbol, row.line());
                    });
                }
            }
        }
        if (seen.isEmpty()) {
            return inference.numbers(faults);
        }
        return switch (GuessGrammar.kindOf(inference.firstSymbol())) {
            case NUMBER -> inference.numbers(faults);
            case LETTER -> {
                requireOneCase(rows);
                yield Alphabets.areInitials(seen)
                        ? inference.named(ColourName::byInitial, ColourName::initial)
                        : inference.letters();
            }
            case EMOJI -> inference.named(ColourName::byEmoji, ColourName::emoji);
            case WORD, OTHER -> inference.named(ColourName::byWord, ColourName::word);
        };
    }

    /** Where b and B stand in one guess, they may be blue and black. A capital at the start is only a keyboard's habit. */
    private static void requireOneCase(List<Reading> rows) throws BadInput {
        Set<String> all = rows.stream().flatMap(row -> row.symbols().stream()).collect(Collectors.toSet());
        for (Reading row : rows) {
            Optional<String> twice = row.symbols().stream()
                    .filter(letter ->
                            all.containsAll(List.of(letter.toLowerCase(Locale.ROOT), letter.toUpperCase(Locale.ROOT))))
                    .findFirst();
            if (twice.isPresent() && !String.join("", row.symbols()).matches("[A-Z]*+|[A-Z]?[a-z]*+")) {
                throw row.line()
                        .bad(
                                InputProblem.UNCLEAR_CASE,
                                twice.get().toLowerCase(Locale.ROOT),
                                twice.get().toUpperCase(Locale.ROOT));
            }
        }
    }

    private Optional<BadInput> faultOf(String symbol, Line line) {
        GuessGrammar.Kind kind = GuessGrammar.kindOf(symbol);
        boolean known = switch (kind) {
            case NUMBER, EMOJI -> true;
            case LETTER -> symbol.matches("[A-Za-z]");
            case WORD -> ColourName.byWord(symbol).isPresent();
            case OTHER -> false;
        };
        if (!known) {
            return Optional.of(line.bad(InputProblem.UNKNOWN_COLOUR, symbol));
        }
        return used.isEmpty() || kind == GuessGrammar.kindOf(firstSymbol())
                ? Optional.empty()
                : Optional.of(line.bad(InputProblem.MIXED_SYMBOLS, symbol, firstSymbol()));
    }

    private PegSet numbers(List<BadInput> faults) {
        boolean zero = hasZero || used.keySet().stream().anyMatch(symbol -> Numerals.valueOf(symbol) == 0);
        int first = zero ? 0 : 1;
        int most = count.orElse(Rules.MAX_COLOURS);
        int needed = zero ? DIGITS : USUAL_COLOURS;
        for (Map.Entry<String, Line> use : used.entrySet()) {
            int number = Numerals.valueOf(use.getKey());
            if (number - first >= most) {
                faults.add(use.getValue()
                        .bad(InputProblem.OUT_OF_RANGE, Expected.COLOUR, use.getKey(), first, first + most - 1));
            } else {
                needed = Math.max(needed, number - first + 1);
            }
        }
        return zero ? Alphabets.fromZero(count.orElse(needed)) : Alphabets.fromOne(count.orElse(needed));
    }

    /** A letter past a stated count is left out here, and refused at its line later. */
    private PegSet letters() throws BadInput {
        List<String> odd = used.keySet().stream()
                .filter(letter -> ColourName.byInitial(letter).isEmpty())
                .toList();
        // R, G, B and Y with an M for magenta are initials, and no run of twenty-five letters.
        if (count.isEmpty()
                && !odd.isEmpty()
                && String.join("", odd).matches(ODD_INITIALS)
                && used.keySet().stream()
                                .filter(letter -> letter.matches("(?i)[rgby]"))
                                .count()
                        > 2) {
            throw Objects.requireNonNull(used.get(odd.get(0))).bad(InputProblem.UNKNOWN_INITIALS, odd.get(0));
        }
        int highest = used.keySet().stream()
                .mapToInt(letter -> Character.toUpperCase(letter.charAt(0)) - 'A' + 1)
                .max()
                .orElseThrow();
        int colours = count.orElse(Math.max(USUAL_COLOURS, highest));
        if (colours > LETTERS) {
            throw needsList(colours);
        }
        return Alphabets.widened(new PegSet(List.of(Alphabets.casedLike(firstSymbol(), "a"))), colours);
    }

    /** Those used, filled up from the palette; the palette's come first and in its order. */
    private PegSet named(Function<String, Optional<ColourName>> meaning, Function<ColourName, String> spelling)
            throws BadInput {
        Map<ColourName, String> chosen = new LinkedHashMap<>();
        for (Map.Entry<String, Line> use : used.entrySet()) {
            chosen.putIfAbsent(meaning.apply(use.getKey()).orElseThrow(), use.getKey());
            if (chosen.size() > count.orElse(Rules.MAX_COLOURS)) {
                throw use.getValue().bad(InputProblem.TOO_MANY_COLOURS, count.orElseThrow());
            }
        }
        for (ColourName name : ColourName.values()) {
            if (chosen.size() < count.orElse(USUAL_COLOURS)
                    && !spelling.apply(name).isEmpty()) {
                chosen.putIfAbsent(name, Alphabets.casedLike(firstSymbol(), spelling.apply(name)));
            }
        }
        if (chosen.size() < count.orElse(0)) {
            throw needsList(count.orElseThrow());
        }
        Stream<ColourName> palette =
                chosen.keySet().stream().filter(ColourName::isInPalette).sorted();
        Stream<ColourName> others = chosen.keySet().stream().filter(name -> !name.isInPalette());
        return new PegSet(Stream.concat(palette, others).map(chosen::get).toList());
    }

    private BadInput needsList(int colours) {
        return used.values().iterator().next().bad(InputProblem.NEEDS_LIST, colours);
    }

    private String firstSymbol() {
        return used.keySet().iterator().next();
    }
}
