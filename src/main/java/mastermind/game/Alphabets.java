package mastermind.game;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Board;

/** The usual runs of symbols. */
public final class Alphabets {
    private static final List<String> NUMBERS = IntStream.rangeClosed(0, Board.MAX_COLOURS)
            .mapToObj(String::valueOf)
            .toList();

    private Alphabets() {}

    public static PegSet fromOne(int colours) {
        return new PegSet(NUMBERS.subList(1, colours + 1));
    }

    public static PegSet fromZero(int colours) {
        return new PegSet(NUMBERS.subList(0, colours));
    }

    /** Letters are initials if all of them are and one lies past H; otherwise they are just letters. */
    public static boolean areInitials(Collection<String> letters) {
        return letters.stream().allMatch(letter -> ColourName.byInitial(letter).isPresent())
                && letters.stream().anyMatch(letter -> letter.compareToIgnoreCase("H") > 0);
    }

    /** The colour that a symbol stands for by its name, its emoji or its initial. */
    public static Optional<ColourName> meaning(PegSet symbols, int colour) {
        String symbol = symbols.of(colour);
        return ColourName.byWord(symbol)
                .or(() -> ColourName.byEmoji(symbol))
                .or(() -> ColourName.byInitial(symbol).filter(name -> areInitials(symbols.all())));
    }

    /** The symbols with further ones of the same kind after them, or numbers where that kind runs out. */
    public static PegSet widened(PegSet symbols, int colours) {
        Stream<String> fresh = Stream.concat(moreLike(symbols), NUMBERS.stream().skip(1))
                .filter(symbol -> !symbol.isEmpty() && symbols.colourOf(symbol).isEmpty());
        return new PegSet(
                Stream.concat(symbols.all().stream(), fresh).limit(colours).toList());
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
        Stream<ColourName> names = Arrays.stream(ColourName.values());
        Stream<String> more;
        if (ColourName.byEmoji(last).isPresent()) {
            more = names.map(ColourName::emoji);
        } else if (ColourName.byWord(last).isPresent()) {
            more = names.map(ColourName::word);
        } else if (areInitials(symbols.all())) {
            more = names.map(ColourName::initial);
        } else {
            more = last.matches("[A-Za-z]")
                    ? IntStream.rangeClosed('a', 'z').mapToObj(Character::toString)
                    : Stream.empty();
        }
        return more.map(symbol -> casedLike(last, symbol));
    }
}
