package mastermind.wording;

import java.util.List;

/**
 * This record is a list of rows, slots or pegs as an argument of a sentence. {@code {0}} in a pattern gives its text,
 * and {@code {0,choice,...}} chooses by its count, so that one argument serves for "Row 2 is" and "Rows 2 and 3 are".
 */
public record Listed(String text, int count) {
    /** Returns "a", "a and b" or "a, b and c". */
    public static Listed all(List<?> items) {
        return joined("list.and", items);
    }

    /** Returns "a", "a or b" or "a, b or c". */
    public static Listed any(List<?> items) {
        return joined("list.or", items);
    }

    /** Returns the list that follows a "no" or a "not", which some languages join with a word of its own. */
    static Listed none(List<?> items) {
        return joined("list.nor", items);
    }

    /** Returns the numbers by which a player knows these slots, which count from 1. */
    static List<Integer> slotNumbers(List<Integer> slots) {
        return slots.stream().map(slot -> slot + 1).toList();
    }

    private static Listed joined(String key, List<?> items) {
        List<String> texts = items.stream().map(String::valueOf).toList();
        int last = texts.size() - 1;
        return new Listed(
                last < 1
                        ? String.join("", texts)
                        : Words.text(key, Words.items(texts.subList(0, last)), texts.get(last)),
                texts.size());
    }

    @Override
    public String toString() {
        return text;
    }
}
