package mastermind.notation.text;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** How a constant is written in a file or a key: SET_ASIDE is {@code set-aside}. */
public final class Spelling {
    private Spelling() {}

    public static String of(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Letter case plays no part. */
    public static <E extends Enum<E>> Optional<E> read(Class<E> type, String text) {
        return Stream.of(type.getEnumConstants())
                .filter(choice -> of(choice).equalsIgnoreCase(text))
                .findFirst();
    }

    public static List<String> all(Class<? extends Enum<?>> type) {
        return Stream.of(type.getEnumConstants()).map(Spelling::of).toList();
    }
}
