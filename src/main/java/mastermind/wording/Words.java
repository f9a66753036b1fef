package mastermind.wording;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.notation.text.Spelling;

/** This class gives the sentences that are the same on every board. The others come from a {@link Vocabulary}. */
public final class Words {
    public static final String BUNDLE = "mastermind.wording.messages";

    private Words() {}

    public static String text(String key, Object... arguments) {
        return Vocabulary.COLOURS.text(key, arguments);
    }

    public static String of(String family, Enum<?> constant, Object... arguments) {
        return Vocabulary.COLOURS.textOf(family, constant, arguments);
    }

    /** Returns how a constant is spelt in a key, which is also its name in the style sheet. */
    public static String id(Enum<?> constant) {
        return Spelling.of(constant);
    }

    public static String alternatives(List<String> items) {
        return Listed.any(items).text();
    }

    /** Joins the sentences into one text. An empty one is left out. */
    public static String sentences(String... sentences) {
        return Stream.of(sentences).filter(sentence -> !sentence.isEmpty()).collect(Collectors.joining(" "));
    }

    public static String capitalised(String text) {
        return text.substring(0, 1).toUpperCase(Locale.ENGLISH) + text.substring(1);
    }

    /** Returns a day as people say it, such as "2 January". */
    public static String date(LocalDate day) {
        return DateTimeFormatter.ofPattern("d MMMM", Locale.ENGLISH).format(day);
    }
}
