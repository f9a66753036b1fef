package mastermind.game;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Rules;

/** This class makes and extends the usual series of symbols for colours, which are numbers and letters. */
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

    /**
     * Returns whether the letters are the initials of colours, as in R, G, B, Y. They are if each is such an initial
     * and at least one comes after H. Otherwise they are taken as plain letters.
     */
    public static boolean areInitials(Collection<String> letters) {
        return letters.stream().allMatch(letter -> ColourName.byInitial(letter).isPresent())
                && letters.stream().anyMatch(letter -> letter.compareToIgnoreCase("H") > 0);
    }

    /**
     * Returns the symbols, extended to this number of colours. Plain letters are continued with letters. Anything else
     * is continued with numbers, because a number does not suggest a colour that the real peg may not have.
     */
    public static PegSet widened(PegSet symbols, int colours) {
        Stream<String> fresh = Stream.concat(moreLike(symbols), NUMBERS.stream().skip(1))
                .filter(symbol -> symbols.colourOf(symbol).isEmpty());
        return new PegSet(
                Stream.concat(symbols.all().stream(), fresh).limit(colours).toList(), symbols.named());
    }

    /** Returns whether the symbols that are not numbers are the initials of colours. */
    static boolean hasInitials(PegSet symbols) {
        return areInitials(symbols.all().stream()
                .filter(symbol -> !Character.isDigit(symbol.charAt(0)))
                .toList());
    }

    /** Returns whether the symbol is a word of at least three letters, or a coloured circle. */
    static boolean isName(String symbol) {
        return symbol.codePoints().filter(Character::isLetter).count() > 2
                || ColourName.byEmoji(symbol).isPresent();
    }

    /** Returns the symbol in the letter case of the model: lower case, upper case or capitalised. */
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
