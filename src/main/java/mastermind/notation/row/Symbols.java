package mastermind.notation.row;

import static mastermind.notation.row.Patterns.all;
import static mastermind.notation.row.Patterns.is;
import static mastermind.notation.row.Patterns.replace;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mastermind.game.ColourName;
import mastermind.game.PegSet;

/** This class splits a guess, or a list of colours, into its symbols, without yet knowing which colours they are. */
public final class Symbols {
    public enum Kind {
        NUMBER,
        LETTER,
        NAME,
        EMOJI,
        OTHER
    }

    public static final String BRACKETS = "()\\[\\]{}\"'“”‘’„«»`";

    /** These words may stand before the number of a row. */
    public static final String ROW_NAMES = "guess|row|try|turn|move|attempt|round|clue|hint";

    private Symbols() {}

    public static List<String> words(String text) {
        return all(replace(text, "(?<=[\\p{L}\\d])-(?=[\\p{L}\\d])", " "), "[^\\s,;|<>" + BRACKETS + "]++");
    }

    /**
     * Returns the symbols of a text that holds nothing but a guess. One word is its characters, unless the board has
     * one peg.
     */
    public static List<String> ofGuess(String text, Optional<PegSet> listed, int pegs) {
        List<String> symbols = new ArrayList<>();
        for (String word : words(text)) {
            int last = symbols.size() - 1;
            if (last >= 0
                    && listed.filter(set ->
                                    set.colourOf(symbols.get(last) + " " + word).isPresent())
                            .isPresent()) {
                symbols.set(last, symbols.get(last) + " " + word);
            } else {
                symbols.addAll(
                        is(word, "\\p{So}++")
                                        && listed.filter(set ->
                                                        set.colourOf(word).isPresent())
                                                .isEmpty()
                                ? characters(word)
                                : List.of(word));
            }
        }
        return symbols.size() == 1 && pegs != 1 ? characters(symbols.get(0)) : symbols;
    }

    public static Kind kindOf(String symbol) {
        if (symbol.chars().allMatch(digit -> digit >= '0' && digit <= '9')) {
            return Kind.NUMBER;
        }
        return is(symbol, "\\p{L}")
                ? Kind.LETTER
                : ColourName.byWord(symbol).isPresent()
                        ? Kind.NAME
                        : ColourName.byEmoji(symbol).isPresent() ? Kind.EMOJI : Kind.OTHER;
    }

    public static List<String> characters(String word) {
        return word.codePoints().mapToObj(Character::toString).toList();
    }
}
