package mastermind.rules;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * A pairing joins a peg of a guess to the peg of the secret that earned it a key peg. The key peg is black if both are
 * in the same slot, and white otherwise.
 */
public record Pairing(int guessSlot, int secretSlot) {
    public boolean black() {
        return guessSlot == secretSlot;
    }

    /**
     * Returns one pairing for each key peg, in the order of the guess's slots. The whites of a colour pair its open
     * pegs (those that earned no black) from the left. If the scoring gives more whites than one of the codes has open
     * pegs, its black pegs of that colour are used next where the scoring allows it, and then the same pegs are used
     * again.
     */
    public static List<Pairing> of(Code guess, Code secret, Scoring scoring) {
        List<Pairing> pairings = new ArrayList<>();
        guess.colours().distinct().forEach(colour -> {
            int guessed = guess.slotsOf(colour);
            int hidden = secret.slotsOf(colour);
            slots(guessed & hidden).forEach(slot -> pairings.add(new Pairing(slot, slot)));
            List<Integer> from = openFirst(guessed, hidden, scoring.whites(1, 1, 2) > 0);
            List<Integer> to = openFirst(hidden, guessed, scoring.whites(1, 2, 1) > 0);
            for (int white = 0; white < scoring.whitesOf(guessed, hidden); white++) {
                pairings.add(new Pairing(from.get(white % from.size()), to.get(white % to.size())));
            }
        });
        return pairings.stream()
                .sorted(Comparator.comparingInt(Pairing::guessSlot))
                .toList();
    }

    /**
     * Returns the slots of {@code own} that earned no black. Those that did earn one follow, if the scoring lets such a
     * peg count again.
     */
    private static List<Integer> openFirst(int own, int other, boolean blacksServe) {
        return Stream.concat(slots(own & ~other), slots(blacksServe ? own & other : 0))
                .toList();
    }

    private static Stream<Integer> slots(int bits) {
        return BitSet.valueOf(new long[] {bits}).stream().boxed();
    }
}
