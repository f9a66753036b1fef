package mastermind.notation.paste;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import mastermind.game.ColourName;
import mastermind.game.PegSet;
import mastermind.notation.row.GuessGrammar;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.Line;
import mastermind.notation.text.Numerals;
import mastermind.rules.Code;
import mastermind.rules.Repeats;
import mastermind.rules.Rules;

/** Turns symbols into the colours of a game whose board is known. */
public final class CodeReader {
    private CodeReader() {}

    /** As {@link #code(String, Rules, PegSet)}, for one that is said to be the secret. */
    public static Code secret(String text, Rules rules, PegSet symbols) throws BadInput {
        Code code = code(text, rules.withRepeats(Repeats.YES), symbols);
        if (!rules.allowsSecret(code)) {
            throw new BadInput(
                    BadInput.NO_LINE,
                    InputProblem.REPEAT_IN_SECRET,
                    symbols.of(code.repeatedColour().orElseThrow()));
        }
        return code;
    }

    /** A guess on its own, in the symbols of a game. */
    public static Code code(String text, Rules rules, PegSet symbols) throws BadInput {
        Line line = Line.cleaned(BadInput.NO_LINE, text);
        return code(line, symbols(line, Optional.of(symbols), rules.pegs()), rules, symbols);
    }

    /** The reading with that many pegs, if there is one. */
    static List<String> symbols(Line line, Optional<PegSet> known, int pegs) {
        return new GuessGrammar(known, pegs == 1)
                .readings(line.text()).stream()
                        .min(Comparator.comparing(reading -> reading.size() != pegs))
                        .orElse(List.of());
    }

    static Code code(Line line, List<String> read, Rules rules, PegSet symbols) throws BadInput {
        if (read.size() != rules.pegs()) {
            throw line.bad(InputProblem.WRONG_LENGTH, read.size(), rules.pegs());
        }
        int[] colours = new int[read.size()];
        for (int slot = 0; slot < colours.length; slot++) {
            colours[slot] = colour(line, read.get(slot), symbols);
        }
        return allowed(Code.of(colours), line.number(), rules, symbols);
    }

    /** The guess, which has the board's pegs and colours, unless it breaks another rule. */
    public static Code allowed(Code guess, long line, Rules rules, PegSet symbols) throws BadInput {
        if (!rules.leadingZero() && guess.colourAt(0) == 0) {
            throw new BadInput(line, InputProblem.LEADING_ZERO, symbols.of(0));
        }
        if (!rules.allowsGuess(guess)) {
            throw new BadInput(
                    line,
                    InputProblem.REPEATED_COLOUR,
                    symbols.of(guess.repeatedColour().orElseThrow()));
        }
        return guess;
    }

    static int colour(Line line, String symbol, PegSet symbols) throws BadInput {
        OptionalInt listed = symbols.colourOf(symbol);
        if (listed.isPresent()) {
            return listed.getAsInt();
        }
        Optional<ColourName> name = ColourName.byWord(symbol);
        return IntStream.range(0, symbols.size())
                .filter(colour -> symbols.of(colour).equals(Numerals.withoutLeadingZeros(symbol))
                        || (name.isPresent() && name.equals(ColourName.byWord(symbols.of(colour)))))
                .findFirst()
                .orElseThrow(() -> line.bad(InputProblem.NOT_IN_LIST, symbol, String.join(" ", symbols.all())));
    }
}
