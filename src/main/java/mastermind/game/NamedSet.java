package mastermind.game;

import java.util.List;
import java.util.Optional;
import mastermind.rules.Rules;

/** The pegs of a real board, under the name that the player knows it by. Some boards have red key pegs for black. */
public record NamedSet(String title, List<PegLook> pegs, boolean redKeys) {
    public NamedSet {
        pegs = List.copyOf(pegs);
        if (title.isBlank() || pegs.isEmpty() || pegs.size() > Rules.MAX_COLOURS) {
            throw new IllegalArgumentException("no such set: " + title + " with " + pegs.size() + " pegs");
        }
    }

    public int size() {
        return pegs.size();
    }

    /** For a game of so many colours, which are written as numbers. A game under way may need more or fewer than the set has. */
    public PegSet forColours(int colours) {
        return new PegSet(Alphabets.fromOne(colours).all(), Optional.of(this));
    }
}
