package mastermind.notation.paste;

import java.util.List;
import java.util.Optional;
import mastermind.game.Alphabets;
import mastermind.game.Game;
import mastermind.game.PegSet;
import mastermind.notation.row.Symbols;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Headers;
import mastermind.notation.text.Line;
import mastermind.notation.text.ReadOptions;

/** This class reads a board that is given apart from any game, in a form or in options. */
public final class BoardReader {
    private BoardReader() {}

    /** Returns the symbols that a count, a range or a list gives, written as in a {@code colours} header. */
    public static PegSet pegSet(String colours) throws BadInput {
        ColourList list = ColourList.parse(colours);
        return list.symbols().orElseGet(() -> Alphabets.fromOne(list.count()));
    }

    /**
     * Returns a game with no rows. As in a typed game, a code shows which symbols a bare count of colours stands for.
     */
    public static Game emptyGame(ReadOptions options, Optional<Line> code) throws BadInput {
        BoardTerms terms = BoardTerms.of(new Headers(), options, List.of());
        Line line = code.orElse(Line.NONE);
        List<String> symbols = Symbols.ofGuess(line.text(), terms.symbols(), terms.pegs());
        PegSet pegSet = terms.pegSet(line, symbols.stream(), false);
        return terms.stated().game(terms.rules(line, symbols.size(), pegSet), pegSet, List.of());
    }
}
