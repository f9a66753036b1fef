package mastermind.wording;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.notation.text.Spelling;

/** The sentences that are the same on every board. The others come from a {@link Vocabulary}. */
public final class Words {
    public static final String BUNDLE = "mastermind.wording.messages";

    private Words() {}

    public static String text(String key, Object... arguments) {
        return Vocabulary.PLAIN.text(key, arguments);
    }

    public static String of(String family, Enum<?> constant, Object... arguments) {
        return Vocabulary.PLAIN.textOf(family, constant, arguments);
    }

    /** How a constant is spelt in a key, which is also its name in the style sheet. */
    public static String id(Enum<?> constant) {
        return Spelling.of(constant);
    }

    /** "a", "a and b", "a, b and c". */
    public static String list(List<String> items) {
        return joined("list.and", items);
    }

    public static String alternatives(List<String> items) {
        return joined("list.or", items);
    }

    /** The sentences as one text. An empty one is left out. */
    public static String sentences(String... sentences) {
        return Stream.of(sentences).filter(sentence -> !sentence.isEmpty()).collect(Collectors.joining(" "));
    }

    public static String capitalised(String text) {
        return text.substring(0, 1).toUpperCase(Locale.ENGLISH) + text.substring(1);
    }

    private static String joined(String key, List<String> items) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : text(key, String.join(", ", items.subList(0, last)), items.get(last));
    }
}
