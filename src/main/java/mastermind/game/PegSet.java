package mastermind.game;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import mastermind.rules.Code;

/**
 * A peg set says how the player writes each colour.
 *
 * @param all the symbol of each colour, in the order of the colours
 * @param named the named set that gives the pegs their looks, if there is one
 */
public record PegSet(List<String> all, Optional<NamedSet> named) {
    /** A symbol must not be mistaken for a divider, a comment, an empty slot or a row label. */
    private static final Pattern SYMBOL = Pattern.compile("[^\\t#|:=._·…\\p{Cc}\\p{Cs}\\x{FFFD}-]{1,24}");

    public PegSet {
        all = List.copyOf(all);
    }

    public PegSet(List<String> all) {
        this(all, Optional.empty());
    }

    public static boolean isSymbol(String text) {
        return SYMBOL.matcher(text).matches();
    }

    public int size() {
        return all.size();
    }

    public String of(int colour) {
        return all.get(colour);
    }

    public String of(Code code) {
        return code.colours().mapToObj(all::get).collect(Collectors.joining(" "));
    }

    /** Returns the colour that has this symbol, ignoring letter case. */
    public OptionalInt colourOf(String symbol) {
        for (int colour = 0; colour < size(); colour++) {
            if (of(colour).equalsIgnoreCase(symbol)) {
                return OptionalInt.of(colour);
            }
        }
        return OptionalInt.empty();
    }

    /** Returns the look of each colour, in the order of the colours. */
    public List<PegLook> looks() {
        return Paints.looksOf(this);
    }
}
