package mastermind.rules;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The peg of the secret that one peg of a guess was matched with. In the same slot it earned black, else white. */
public record Pairing(int guessSlot, int secretSlot) {
    public boolean black() {
        return guessSlot == secretSlot;
    }

    /** Pairs exact matches first, then the rest from the left. A peg of the secret is used once. */
    public static List<Pairing> of(Code guess, Code secret) {
        List<Pairing> pairings = new ArrayList<>();
        BitSet unused = new BitSet();
        for (int slot = 0; slot < guess.pegs(); slot++) {
            unused.set(slot, guess.colourAt(slot) != secret.colourAt(slot));
        }
        for (int slot = 0; slot < guess.pegs(); slot++) {
            int colour = guess.colourAt(slot);
            int partner = colour == secret.colourAt(slot)
                    ? slot
                    : unused.stream()
                            .filter(other -> secret.colourAt(other) == colour)
                            .findFirst()
                            .orElse(-1);
            if (partner >= 0) {
                unused.clear(partner);
                pairings.add(new Pairing(slot, partner));
            }
        }
        return List.copyOf(pairings);
    }
}
