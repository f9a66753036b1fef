package mastermind.wording;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.notation.text.Spelling;

/** This class gives the sentences that are the same on every board. The others come from a {@link Vocabulary}. */
public final class Words {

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
        return sentences(Stream.of(sentences));
    }

    public static String sentences(Stream<String> sentences) {
        return sentences.filter(sentence -> !sentence.isEmpty()).collect(Collectors.joining(text("gap.sentences")));
    }

    /** Joins the items with the language's comma. */
    public static String items(List<?> items) {
        return items.stream().map(String::valueOf).collect(Collectors.joining(text("gap.items")));
    }

    /** Returns a day as people say it, such as "2 January". */
    public static String date(LocalDate day) {
        return date("date.day", day);
    }

    /** Returns a day in the pattern that the bundle has under this key. */
    public static String date(String key, LocalDate day) {
        return DateTimeFormatter.ofPattern(text(key), Language.inUse().locale).format(day);
    }
}
