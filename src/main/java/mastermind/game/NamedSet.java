package mastermind.game;

import java.util.List;
import java.util.Optional;
import mastermind.rules.Rules;

/**
 * This record holds the pegs of a real board, under the title by which the player knows it.
 *
 * @param redKeys whether the board has red key pegs in place of black ones
 */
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

    /**
     * Returns a peg set of this many colours, which are written as numbers and look like these pegs. A game that is
     * under way may need more or fewer colours than this set has.
     */
    public PegSet forColours(int colours) {
        return new PegSet(Alphabets.fromOne(colours).all(), Optional.of(this));
    }
}
