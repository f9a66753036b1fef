package mastermind.notation.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mastermind.game.Alphabets;
import mastermind.game.Game;
import mastermind.game.PegSet;
import mastermind.notation.row.Reading;
import mastermind.notation.row.WrittenFeedback;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Headers;
import mastermind.notation.text.Line;
import mastermind.notation.text.ReadOptions;

/** Reads a board that is given apart from any game: in a form, or in options. */
public final class BoardReader {
    private BoardReader() {}

    /** From a count, a range or a list, as in a {@code colours} header. */
    public static PegSet pegSet(String colours) throws BadInput {
        ColourList list = ColourList.parse(colours);
        return list.symbols().orElseGet(() -> Alphabets.fromOne(list.count()));
    }

    /** A game with no rows. As in a typed game, a code shows which symbols a bare count of colours stands for. */
    public static Game emptyGame(ReadOptions options, Optional<Line> code) throws BadInput {
        BoardTerms terms = BoardTerms.of(new Headers(), options);
        List<Reading> rows = code.stream()
                .map(line -> new Reading(
                        line,
                        CodeReader.symbols(line, terms.symbols(), terms.pegs().orElseThrow()),
                        WrittenFeedback.NOTHING,
                        Reading.Boundary.CLEAR))
                .filter(row -> row.pegs() > 0)
                .toList();
        List<BadInput> faults = new ArrayList<>();
        PegSet pegSet = terms.pegSet(rows, faults);
        if (!faults.isEmpty()) {
            throw faults.get(0);
        }
        return terms.game(terms.rules(rows, pegSet), pegSet, List.of());
    }
}
