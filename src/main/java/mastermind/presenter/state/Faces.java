package mastermind.presenter.state;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mastermind.game.Draft;
import mastermind.game.Symbols;
import mastermind.notation.Alphabets;
import mastermind.notation.ColourName;
import mastermind.rules.Code;
import mastermind.wording.Names;

/** The faces of one game's colours. */
public record Faces(Symbols symbols, List<Face> all) {
    public static Faces of(Symbols symbols) {
        Symbols shown = Names.onScreen(symbols);
        return new Faces(
                symbols,
                IntStream.range(0, shown.size())
                        .mapToObj(colour -> face(shown, colour))
                        .toList());
    }

    public Face of(int colour) {
        return colour == Draft.EMPTY ? Face.EMPTY : all.get(colour);
    }

    public List<Face> of(Code code) {
        return code.colours().mapToObj(this::of).toList();
    }

    public List<Face> of(Draft draft) {
        return draft.colours().stream().map(this::of).toList();
    }

    public static String spoken(List<Face> pegs) {
        return pegs.stream().map(Face::name).collect(Collectors.joining(", "));
    }

    private static Face face(Symbols symbols, int colour) {
        String label = symbols.of(colour);
        Optional<ColourName> meaning =
                Character.isDigit(label.charAt(0)) ? Optional.empty() : Alphabets.meaning(symbols, colour);
        return new Face(colour, label, meaning.map(ColourName::word).orElse(label), meaning.map(ColourName::word));
    }
}
