package mastermind.notation.text;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** This class spells enum constants for files and message keys. For example, SET_ASIDE is spelt {@code set-aside}. */
public final class Spelling {
    private Spelling() {}

    public static String of(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns the constant that has this spelling, ignoring letter case. */
    public static <E extends Enum<E>> Optional<E> read(Class<E> type, String text) {
        return Stream.of(type.getEnumConstants())
                .filter(choice -> of(choice).equalsIgnoreCase(text))
                .findFirst();
    }

    public static List<String> all(Class<? extends Enum<?>> type) {
        return Stream.of(type.getEnumConstants()).map(Spelling::of).toList();
    }
}
