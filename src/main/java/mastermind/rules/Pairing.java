package mastermind.rules;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A peg of a guess, and the peg of the secret by which it earned a key peg: black in the same slot, else white. */
public record Pairing(int guessSlot, int secretSlot) {
    public boolean black() {
        return guessSlot == secretSlot;
    }

    /**
     * One for each key peg, by the guess's slots. The whites of a colour pair its open pegs from the left. Where a scoring gives
     * more whites than one code has such pegs, its other pegs of that colour serve, and then the same ones again.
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

    /** The slots that earned no black; then those that did, if the scoring lets such a peg serve again. */
    private static List<Integer> openFirst(int own, int other, boolean blacksServe) {
        return Stream.concat(slots(own & ~other), slots(blacksServe ? own & other : 0))
                .toList();
    }

    private static Stream<Integer> slots(int bits) {
        return BitSet.valueOf(new long[] {bits}).stream().boxed();
    }
}
