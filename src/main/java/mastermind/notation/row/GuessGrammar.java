package mastermind.notation.row;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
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

    /** For a line of a game whose colours are not known. */
    public static final GuessGrammar ANY = new GuessGrammar(Optional.empty(), false);

    public static final int MOST_WORDS_IN_NAME = 2;

    static final String BRACKETS = "()\\[\\]{}\"'“”‘’„«»`";
    static final String DIVIDERS = "|:=>-";

    private static final Pattern SEPARATORS =
            Pattern.compile("[\\s,;<>" + BRACKETS + "]++|(?<=[\\p{L}\\d])-(?=[\\p{L}\\d])");

    private static final Pattern BULLET = Pattern.compile("^\\s*+(?:\\||[-*•]\\s)");

    /** Several symbols in brackets, and then more: one of the two parts is no guess. */
    private static final Pattern GROUP_AND_MORE =
            Pattern.compile("[^\\s,;(\\[{][\\s,;]++[^\\s,;()\\[\\]{}]++[)\\]}][\\s,;(\\[{]*+[\\p{L}\\d]");

    private final Optional<PegSet> list;

    /** The listed symbols, to be looked up in any case. */
    private final Set<String> known = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    public final boolean onePeg;

    public GuessGrammar(Optional<PegSet> list, boolean onePeg) {
        this.list = list;
        this.onePeg = onePeg;
        list.ifPresent(listed -> known.addAll(listed.all()));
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
        boolean digits = true;
        boolean letters = true;
        for (int at = 0; at < symbol.length(); at = symbol.offsetByCodePoints(at, 1)) {
            digits &= symbol.charAt(at) >= '0' && symbol.charAt(at) <= '9';
            letters &= Character.isLetter(symbol.codePointAt(at));
        }
        if (digits) {
            return Kind.NUMBER;
        }
        if (letters) {
            return symbol.length() == 1 ? Kind.LETTER : Kind.WORD;
        }
        return ColourName.byEmoji(symbol).isPresent() ? Kind.EMOJI : Kind.OTHER;
    }

    /** Every way to read the text as symbols; none if it is empty. {@link RowWords} may stand around it. */
    public List<List<String>> readings(String written) {
        String text = bare(written);
        List<String> words = GROUP_AND_MORE.matcher(text).find() ? List.of() : split(text);
        if (words.size() != 1) {
            return words.isEmpty() ? List.of() : List.of(emojiApart(words));
        }
        List<String> characters = characters(words.get(0));
        if (onePeg && (characters.size() == 1 || isKnown(words.get(0)) || kindOf(words.get(0)) == Kind.NUMBER)) {
            return List.of(words);
        }
        boolean oneWord = characters.size() > 1 && kindOf(words.get(0)) != Kind.NUMBER && isKnown(words.get(0));
        return oneWord ? List.of(words, characters) : List.of(characters);
    }

    /** The guess, without what stands around it. */
    String bare(String written) {
        String text = RowWords.withoutEnd(written, this::isListed);
        // Listed colours may look like a label, as "row 1" does where both are colours.
        if (list.isPresent() && isPlausible(split(text)) && text.indexOf(')') < 0) {
            return text.strip();
        }
        int label = RowWords.labelLength(text);
        return (label > 0
                        ? text.substring(label)
                        : BULLET.matcher(text)
                                .replaceFirst(bullet -> isListed(bullet.group().strip()) ? "$0" : ""))
                .strip();
    }

    private boolean isListed(String symbol) {
        return known.contains(symbol);
    }

    /** Whether the symbols could all be colours of this game. */
    public boolean isPlausible(List<String> symbols) {
        return (list.isPresent() || isOfOneKind(symbols)) && symbols.stream().allMatch(this::isKnown);
    }

    public static boolean isOfOneKind(List<String> symbols) {
        return !symbols.isEmpty() && symbols.stream().allMatch(symbol -> kindOf(symbol) == kindOf(symbols.get(0)));
    }

    private List<String> split(String text) {
        return list.map(listed -> symbols(text, listed)).orElseGet(() -> words(text));
    }

    private boolean isKnown(String symbol) {
        if (list.isPresent()) {
            return isListed(symbol);
        }
        Kind kind = kindOf(symbol);
        return kind != Kind.OTHER
                && (kind != Kind.WORD || ColourName.byWord(symbol).isPresent());
    }

    private static List<String> emojiApart(List<String> words) {
        List<String> symbols = new ArrayList<>();
        for (String word : words) {
            if (!Character.isLetterOrDigit(word.charAt(0))
                    && characters(word).stream().allMatch(character -> kindOf(character) == Kind.EMOJI)) {
                symbols.addAll(characters(word));
            } else {
                symbols.add(word);
            }
        }
        return symbols;
    }

    private static List<String> characters(String word) {
        return word.codePoints().mapToObj(Character::toString).toList();
    }
}
