package mastermind.presenter.state;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mastermind.game.ColourName;
import mastermind.game.Draft;
import mastermind.game.PegSet;
import mastermind.rules.Code;
import mastermind.wording.Names;

/** The faces of one game's colours. */
public record Palette(PegSet pegSet, List<Face> all) {
    public static Palette of(PegSet pegSet) {
        PegSet shown = Names.onScreen(pegSet);
        return new Palette(
                pegSet,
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

    private static Face face(PegSet pegSet, int colour) {
        String label = pegSet.of(colour);
        Optional<ColourName> meaning = Character.isDigit(label.charAt(0))
                ? Optional.empty()
                : java.util.Arrays.stream(ColourName.values())
                        .filter(name -> name.word()
                                .equalsIgnoreCase(pegSet.looks().get(colour).name()))
                        .findFirst();
        return new Face(colour, label, meaning.map(ColourName::word).orElse(label), meaning.map(ColourName::word));
    }
}
