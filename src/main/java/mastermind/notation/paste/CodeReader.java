package mastermind.notation.paste;

import static mastermind.notation.text.InputProblem.LEADING_ZERO;
import static mastermind.notation.text.InputProblem.NOT_IN_LIST;
import static mastermind.notation.text.InputProblem.REPEATED_COLOUR;
import static mastermind.notation.text.InputProblem.REPEAT_IN_SECRET;
import static mastermind.notation.text.InputProblem.WRONG_LENGTH;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import mastermind.game.ColourName;
import mastermind.game.PegSet;
import mastermind.notation.row.Symbols;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Line;
import mastermind.notation.text.Numerals;
import mastermind.rules.Code;
import mastermind.rules.Repeats;
import mastermind.rules.Rules;

/** This class turns symbols into the colours of a game whose board is known. */
public final class CodeReader {
    private CodeReader() {}

    /** Reads a code that is said to be the secret. */
    public static Code secret(String text, Rules rules, PegSet symbols) throws BadInput {
        Code code = code(text, rules.withRepeats(Repeats.YES), symbols);
        if (!rules.allowsSecret(code)) {
            throw Line.NONE.bad(
                    REPEAT_IN_SECRET, symbols.of(code.repeatedColour().orElseThrow()));
        }
        return code;
    }

    /** Reads a guess on its own, in the symbols of a game. */
    public static Code code(String text, Rules rules, PegSet symbols) throws BadInput {
        return code(
                Line.NONE,
                Symbols.ofGuess(Line.cleaned(1, text).text(), Optional.of(symbols), rules.pegs()),
                rules,
                symbols);
    }

    static Code code(Line line, List<String> read, Rules rules, PegSet symbols) throws BadInput {
        if (read.size() != rules.pegs()) {
            throw line.bad(WRONG_LENGTH, read.size(), rules.pegs());
        }
        int[] colours = new int[read.size()];
        for (int slot = 0; slot < colours.length; slot++) {
            colours[slot] = colour(line, read.get(slot), symbols);
        }
        return allowed(Code.of(colours), line, rules, symbols);
    }

    /** Returns the guess, which has the board's pegs and colours, unless it breaks another rule. */
    public static Code allowed(Code guess, Line line, Rules rules, PegSet symbols) throws BadInput {
        if (!rules.leadingZero() && guess.colourAt(0) == 0) {
            throw line.bad(LEADING_ZERO, symbols.of(0));
        }
        if (!rules.allowsGuess(guess)) {
            throw line.bad(REPEATED_COLOUR, symbols.of(guess.repeatedColour().orElseThrow()));
        }
        return guess;
    }

    /**
     * Returns the colour that a symbol stands for. A number may have leading zeros, and a name may have another
     * spelling, such as "gray".
     */
    private static int colour(Line line, String symbol, PegSet symbols) throws BadInput {
        OptionalInt listed = symbols.colourOf(symbol);
        return listed.isPresent()
                ? listed.getAsInt()
                : IntStream.range(0, symbols.size())
                        .filter(colour -> symbols.of(colour).equals(Numerals.withoutLeadingZeros(symbol))
                                || ColourName.byWord(symbol)
                                        .filter(name -> ColourName.byWord(symbols.of(colour))
                                                .equals(Optional.of(name)))
                                        .isPresent())
                        .findFirst()
                        .orElseThrow(() -> line.bad(NOT_IN_LIST, symbol, String.join(" ", symbols.all())));
    }
}
