package mastermind.game;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Rules;

/** The usual runs of symbols. */
public final class Alphabets {
    private static final List<String> NUMBERS = IntStream.rangeClosed(0, Rules.MAX_COLOURS)
            .mapToObj(String::valueOf)
            .toList();

    private Alphabets() {}

    public static PegSet fromOne(int colours) {
        return new PegSet(NUMBERS.subList(1, colours + 1));
    }

    public static boolean isFromOne(PegSet symbols) {
        return symbols.all().equals(fromOne(symbols.size()).all());
    }

    public static PegSet fromZero(int colours) {
        return new PegSet(NUMBERS.subList(0, colours));
    }

    /** Letters are initials if all of them are and one lies past H; otherwise they are just letters. */
    public static boolean areInitials(Collection<String> letters) {
        return letters.stream().allMatch(letter -> ColourName.byInitial(letter).isPresent())
                && letters.stream().anyMatch(letter -> letter.compareToIgnoreCase("H") > 0);
    }

    /** The symbols with further ones after them: letters after letters, and otherwise numbers, which claim no colour. */
    public static PegSet widened(PegSet symbols, int colours) {
        Stream<String> fresh = Stream.concat(moreLike(symbols), NUMBERS.stream().skip(1))
                .filter(symbol -> symbols.colourOf(symbol).isEmpty());
        return new PegSet(
                Stream.concat(symbols.all().stream(), fresh).limit(colours).toList(), symbols.named());
    }

    /** Whether the symbols, numbers aside, are the initials of colours. */
    static boolean hasInitials(PegSet symbols) {
        return areInitials(symbols.all().stream()
                .filter(symbol -> !Character.isDigit(symbol.charAt(0)))
                .toList());
    }

    /** Whether the symbol is a word or a coloured circle. */
    static boolean isName(String symbol) {
        return symbol.codePoints().filter(Character::isLetter).count() > 2
                || ColourName.byEmoji(symbol).isPresent();
    }

    /** The symbol in the letter case of the model. */
    public static String casedLike(String model, String symbol) {
        String lower = symbol.toLowerCase(Locale.ROOT);
        String upper = symbol.toUpperCase(Locale.ROOT);
        if (symbol.isEmpty() || !Character.isUpperCase(model.charAt(0))) {
            return lower;
        }
        return model.equals(model.toUpperCase(Locale.ROOT)) ? upper : upper.charAt(0) + lower.substring(1);
    }

    private static Stream<String> moreLike(PegSet symbols) {
        String last = symbols.of(symbols.size() - 1);
        if (last.matches("[A-Za-z]") && !hasInitials(symbols)) {
            return IntStream.rangeClosed('a', 'z').mapToObj(letter -> casedLike(last, Character.toString(letter)));
        }
        return Character.isDigit(symbols.of(0).charAt(0))
                ? Stream.empty()
                : NUMBERS.stream().skip(symbols.size() + 1L);
    }
}
