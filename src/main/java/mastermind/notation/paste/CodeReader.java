package mastermind.notation.paste;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import mastermind.game.ColourName;
import mastermind.game.PegSet;
import mastermind.notation.row.GuessGrammar;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.Line;
import mastermind.notation.text.Numerals;
import mastermind.rules.Code;
import mastermind.rules.Rules;

/** Turns symbols into the colours of a game whose board is known. */
public final class CodeReader {
    private CodeReader() {}

    /** A code on its own, in the symbols of a game. */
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
        Code code = Code.of(colours);
        if (!rules.allows(code)) {
            throw line.bad(
                    InputProblem.REPEATED_COLOUR,
                    symbols.of(code.repeatedColour().orElseThrow()));
        }
        return code;
    }

    static int colour(Line line, String symbol, PegSet symbols) throws BadInput {
        Optional<ColourName> name = ColourName.byWord(symbol);
        return IntStream.concat(
                        symbols.colourOf(symbol).stream(),
                        IntStream.range(0, symbols.size())
                                .filter(colour -> symbols.of(colour).equals(Numerals.withoutLeadingZeros(symbol))
                                        || (name.isPresent() && name.equals(ColourName.byWord(symbols.of(colour))))))
                .findFirst()
                .orElseThrow(() -> line.bad(InputProblem.NOT_IN_LIST, symbol, String.join(" ", symbols.all())));
    }
}
