package mastermind.notation.row;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mastermind.game.ColourName;
import mastermind.game.PegSet;

/** Splits the text of a guess into its symbols, without yet knowing which colours they are. */
public final class GuessGrammar {
    public enum Kind {
        NUMBER,
        LETTER,
        WORD,
        EMOJI,
        OTHER
    }

    public static final int MOST_WORDS_IN_NAME = 2;

    static final String BRACKETS = "()\\[\\]{}\"'“”‘’„«»`";
    static final String DIVIDERS = "|:=>-";

    private static final Pattern SEPARATORS =
            Pattern.compile("[\\s,;<>" + BRACKETS + "]++|(?<=[\\p{L}\\d])-(?=[\\p{L}\\d])");
    private static final Pattern ROW_LABEL = Pattern.compile(
            "(?i)[\\s\"|*•]*+(?:(?:guess|row|try|turn|move|attempt|round)(?![a-z])\\s*+(?:#?\\s*+\\d{1,4}+(?:\\s*+(?:->|[.):|=,;-])|\\s)|:)"
                    + "|\\d{1,4}+(?:[.)]|\\s*+(?:->|[:|=])|\\s++-\\s))(?:\\s*+(?:->|[|:=]|-\\s))?");

    private final Optional<PegSet> list;
    private final boolean onePeg;

    public GuessGrammar(Optional<PegSet> list, boolean onePeg) {
        this.list = list;
        this.onePeg = onePeg;
    }

    public static List<String> words(String text) {
        return SEPARATORS.splitAsStream(text).filter(word -> !word.isEmpty()).toList();
    }

    /** The words of the text, with those joined that together are a listed name, such as "light blue". */
    public static List<String> symbols(String text, PegSet listed) {
        if (listed.all().stream().noneMatch(symbol -> symbol.contains(" "))) {
            return words(text);
        }
        List<String> symbols = new ArrayList<>();
        for (String item : text.split("[,;]", -1)) {
            List<String> words = words(item);
            for (int from = 0; from < words.size(); ) {
                int to = Math.min(words.size(), from + MOST_WORDS_IN_NAME);
                while (to > from + 1
                        && listed.colourOf(String.join(" ", words.subList(from, to)))
                                .isEmpty()) {
                    to--;
                }
                symbols.add(String.join(" ", words.subList(from, to)));
                from = to;
            }
        }
        return symbols;
    }

    public static Kind kindOf(String symbol) {
        if (symbol.chars().allMatch(character -> character >= '0' && character <= '9')) {
            return Kind.NUMBER;
        }
        if (symbol.codePoints().allMatch(Character::isLetter)) {
            return symbol.length() == 1 ? Kind.LETTER : Kind.WORD;
        }
        return ColourName.byEmoji(symbol).isPresent() ? Kind.EMOJI : Kind.OTHER;
    }

    /** Every way to read the text as symbols; none if it is empty. A row label and a divider may stand around it. */
    public List<List<String>> readings(String written) {
        String text = withoutDivider(written);
        Matcher label = ROW_LABEL.matcher(text);
        // Listed colours may look like a label, as "row 1" does where both are colours.
        boolean labelled =
                label.lookingAt() && !(list.isPresent() && isPlausible(split(text)) && text.indexOf(')') < 0);
        List<String> words = split(labelled ? text.substring(label.end()) : text.replaceFirst("^\\s*\\|", ""));
        if (words.size() != 1) {
            return words.isEmpty()
                    ? List.of()
                    : List.of(words.stream().flatMap(GuessGrammar::emojiApart).toList());
        }
        List<String> characters = characters(words.get(0));
        if (onePeg && (characters.size() == 1 || isKnown(words.get(0)) || kindOf(words.get(0)) == Kind.NUMBER)) {
            return List.of(words);
        }
        boolean oneWord = characters.size() > 1 && kindOf(words.get(0)) != Kind.NUMBER && isKnown(words.get(0));
        return oneWord ? List.of(words, characters) : List.of(characters);
    }

    /** Whether the symbols could all be colours of this game. */
    boolean isPlausible(List<String> symbols) {
        return symbols.stream().allMatch(this::isKnown) && (list.isPresent() || isOfOneKind(symbols));
    }

    static boolean isOfOneKind(List<String> symbols) {
        return symbols.stream().map(GuessGrammar::kindOf).distinct().count() == 1;
    }

    private List<String> split(String text) {
        return list.map(listed -> symbols(text, listed)).orElseGet(() -> words(text));
    }

    private boolean isKnown(String symbol) {
        if (list.isPresent()) {
            return list.get().colourOf(symbol).isPresent();
        }
        Kind kind = kindOf(symbol);
        return kind != Kind.OTHER
                && (kind != Kind.WORD || ColourName.byWord(symbol).isPresent());
    }

    private static String withoutDivider(String text) {
        int end = text.length();
        while (end > 0
                && (Character.isWhitespace(text.charAt(end - 1))
                        || (DIVIDERS + ",;([{\"'").indexOf(text.charAt(end - 1)) >= 0)) {
            end--;
        }
        return text.substring(0, end);
    }

    private static Stream<String> emojiApart(String word) {
        List<String> characters = characters(word);
        return characters.stream().allMatch(character -> kindOf(character) == Kind.EMOJI)
                ? characters.stream()
                : Stream.of(word);
    }

    private static List<String> characters(String word) {
        return word.codePoints().mapToObj(Character::toString).toList();
    }
}
