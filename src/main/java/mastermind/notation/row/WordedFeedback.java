package mastermind.notation.row;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import mastermind.notation.text.Numerals;

/** Feedback in words, from "1b2w" to "Two numbers are correct, one well placed". Every word must be known. */
final class WordedFeedback {
    /** A count, and what it is said to count. */
    private record Clause(String count, Set<CountWord> words) {}

    private static final int MOST_COUNTS = 3;

    /** How many characters of words that mean nothing may stand together. */
    private static final int LONGEST_FILLING = 32;

    private static final String NOUNS = "numbers?|digits?|letters?|colou?rs?|pegs?|pins?|elements?";
    /** An apostrophe has become a space by now, as in "it s". */
    private static final String FILLERS = NOUNS
            + "|(?:it|that) s|they re|that|just|though|however|and|but|with|plus|key|is|are|in|at|on|the|its|their|of|them|which|these|only|also|more|they|it";

    private static final Pattern TOKEN = Pattern.compile(
            "(?<count>\\d++|\\?|(?:no|none|nothing|neither|both|all(?! (?:\\d|t[wh]|f[oi]))|(?:an)?other(?: one)?(?! (?:\\d|t[wh]))|"
                    + String.join("|", Numerals.WORDS) + ")(?!\\p{L}))(?: ?[x×](?= ?\\p{L}))?|" + CountWord.ANY
                    + "|(?:all|(?:an)?other|" + FILLERS
                    + ")(?!\\p{L})|(?<=\\p{L}) ?[:=]|(?<=\\p{L})(?: ?- |-(?=\\d++ ?\\p{L}))|[ ,;/&+|.!]");
    private static final Pattern NONE = Pattern.compile(
            "(?:none|nothing|out|(?:no|0) (?:key )?(?:pegs?|pins?)|no(?: match(?:es)?)?|all (?:(?:the )?(?:" + NOUNS
                    + ") )?(?:are )?(?:wrong|incorrect))[.!]?");

    private static final Pattern SPACES = Pattern.compile("\\s++");

    private WordedFeedback() {}

    static Optional<WrittenFeedback> parse(String written) {
        String text = SPACES.matcher(written).replaceAll(" ");
        if (NONE.matcher(text).matches()) {
            return Optional.of(WrittenFeedback.NOTHING);
        }
        return clauses(text).flatMap(WordedFeedback::counts);
    }

    /** The counts all come before their words, or all after. */
    private static Optional<List<Clause>> clauses(String text) {
        List<String> counts = new ArrayList<>();
        List<Set<CountWord>> between = new ArrayList<>(List.of(EnumSet.noneOf(CountWord.class)));
        Matcher token = TOKEN.matcher(text).useTransparentBounds(true);
        int lastMeant = 0;
        for (int at = 0; at < text.length(); at = token.end()) {
            if (at - lastMeant > LONGEST_FILLING
                    || counts.size() > MOST_COUNTS
                    || !token.region(at, text.length()).lookingAt()) {
                return Optional.empty();
            }
            Optional<CountWord> word = CountWord.of(token);
            lastMeant = word.isPresent() || token.group("count") != null ? token.end() : lastMeant;
            if (token.group("count") != null) {
                counts.add(token.group("count"));
                between.add(EnumSet.noneOf(CountWord.class));
            } else if (word.isPresent() && !between.get(counts.size()).add(word.get())) {
                return Optional.empty();
            }
        }
        int shift = between.get(0).isEmpty() ? 1 : 0;
        return Optional.of(IntStream.range(0, counts.size())
                        .mapToObj(at -> new Clause(counts.get(at), between.get(at + shift)))
                        .toList())
                .filter(clauses -> !clauses.isEmpty()
                        && (shift == 1 || between.get(counts.size()).isEmpty()));
    }

    private static Optional<WrittenFeedback> counts(List<Clause> clauses) {
        Map<CountWord, Integer> counts = new EnumMap<>(CountWord.class);
        for (Clause clause : clauses) {
            Set<CountWord> words = new HashSet<>(clause.words());
            if (words.contains(CountWord.BLACK) || words.contains(CountWord.WHITE)) {
                words.removeAll(Set.of(CountWord.CORRECT, CountWord.RIGHT_COLOUR));
            }
            OptionalInt count = count(clause.count(), counts);
            if (words.size() != 1
                    || count.isEmpty()
                    || counts.put(words.iterator().next(), count.getAsInt()) != null) {
                return Optional.empty();
            }
        }
        return isClear(counts, clauses) ? Optional.of(withTotal(counts)) : Optional.empty();
    }

    /** "Both" speaks of those that were just called correct, and "another" follows a count. */
    private static OptionalInt count(String text, Map<CountWord, Integer> earlier) {
        Integer correct = earlier.get(CountWord.CORRECT);
        return switch (text) {
            case "both", "all" -> correct == null ? OptionalInt.empty() : OptionalInt.of(correct);
            case "other", "another", "other one", "another one" ->
                earlier.isEmpty() ? OptionalInt.empty() : OptionalInt.of(1);
            default ->
                OptionalInt.of(
                        text.equals("?")
                                ? WrittenFeedback.UNKNOWN
                                : Numerals.inFiguresOrWords(text).orElse(0));
        };
    }

    /** "Two correct, one misplaced" may be two key pegs or three, and "nothing is well placed" leaves the whites open. */
    private static boolean isClear(Map<CountWord, Integer> counts, List<Clause> clauses) {
        Integer correct = counts.get(CountWord.CORRECT);
        if (counts.containsKey(CountWord.RIGHT_COLOUR)
                || (counts.containsKey(CountWord.BLACK)
                        && (counts.containsKey(CountWord.B) || counts.containsKey(CountWord.BEFORE_B)))) {
            return false;
        }
        if (correct == null) {
            return !(clauses.size() == 1
                    && clauses.get(0).count().matches("none|nothing|neither")
                    && !counts.containsKey(CountWord.TOTAL));
        }
        boolean ofThose = clauses.get(clauses.size() - 1).count().matches("both|all");
        return !counts.containsKey(CountWord.TOTAL)
                && (counts.containsKey(CountWord.BLACK) || ofThose || (correct == 0 && counts.size() == 1));
    }

    private static WrittenFeedback withTotal(Map<CountWord, Integer> counts) {
        if (counts.equals(Map.of(CountWord.CORRECT, 0))) {
            return WrittenFeedback.NOTHING;
        }
        Optional.ofNullable(counts.remove(CountWord.CORRECT))
                .ifPresent(correct -> counts.put(CountWord.TOTAL, correct));
        return new WrittenFeedback(Notation.WORDED, Map.copyOf(counts));
    }
}
