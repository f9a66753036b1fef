package mastermind.presenter.setup;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import mastermind.game.ColourName;
import mastermind.game.NamedSet;
import mastermind.game.Paints;
import mastermind.game.PegLook;
import mastermind.presenter.state.Face;
import mastermind.rules.Rules;
import mastermind.wording.Words;

/**
 * A peg set as it stands in the editor.
 *
 * @param stored the title under which it is kept, or empty for a new one
 */
public record SetDraft(String stored, String title, List<Peg> pegs, boolean redKeys) {
    /** A hole keeps its paint in the editor, in case it becomes a peg again. */
    public record Peg(String name, int paint, boolean hole) {
        private static final int PLAIN = 0x9a9a9a;

        static Peg of(PegLook look) {
            return new Peg(
                    look.name(), look.paint() == PegLook.HOLE ? PLAIN : look.paint(), look.paint() == PegLook.HOLE);
        }

        /** With the paint that the name stands for, if it stands for one. */
        public Peg renamed(String changed) {
            return Paints.named(changed.strip())
                    .map(named ->
                            named == PegLook.HOLE ? new Peg(changed, paint, true) : new Peg(changed, named, false))
                    .orElse(new Peg(changed, paint, hole));
        }

        public Face face(int colour) {
            return new Face(colour, String.valueOf(colour + 1), name, hole ? PegLook.HOLE : paint);
        }
    }

    private static final int LONGEST_NAME = 40;

    public SetDraft {
        pegs = List.copyOf(pegs);
    }

    static SetDraft of(NamedSet set, String stored, String title) {
        return new SetDraft(stored, title, set.pegs().stream().map(Peg::of).toList(), set.redKeys());
    }

    /** A peg of a colour that the set does not have, or a nameless one when the named colours run out. */
    public Peg another() {
        return Stream.of(ColourName.values())
                .filter(colour -> pegs.stream()
                        .noneMatch(peg ->
                                peg.paint() == colour.paint() || peg.name().equalsIgnoreCase(colour.word())))
                .findFirst()
                .map(colour -> new Peg(colour.word(), colour.paint(), false))
                .orElse(new Peg("", Paints.numbered(pegs.size()), false));
    }

    /** The first thing that is wrong with it, given the titles that are in use. */
    Optional<String> problem(List<String> titles) {
        String own = title.strip();
        if (own.isEmpty() || own.length() > LONGEST_NAME) {
            return Optional.of(Words.text("set.badTitle", LONGEST_NAME));
        }
        if (!own.equalsIgnoreCase(stored) && titles.stream().anyMatch(own::equalsIgnoreCase)) {
            return Optional.of(Words.text("set.titleTaken", own));
        }
        if (pegs.isEmpty() || pegs.size() > Rules.MAX_COLOURS) {
            return Optional.of(Words.text("set.badSize", Rules.MAX_COLOURS));
        }
        Set<String> names = new HashSet<>();
        for (int at = 0; at < pegs.size(); at++) {
            String name = pegs.get(at).name().strip();
            if (name.isEmpty() || name.length() > LONGEST_NAME) {
                return Optional.of(Words.text("set.badName", at + 1, LONGEST_NAME));
            }
            if (!names.add(name.toLowerCase(Locale.ROOT))) {
                return Optional.of(Words.text("set.nameTwice", name));
            }
        }
        return pegs.stream().filter(Peg::hole).count() > 1 ? Optional.of(Words.text("set.twoHoles")) : Optional.empty();
    }

    NamedSet set() {
        return new NamedSet(
                title.strip(),
                pegs.stream()
                        .map(peg -> new PegLook(peg.name().strip(), peg.hole() ? PegLook.HOLE : peg.paint()))
                        .toList(),
                redKeys);
    }
}
