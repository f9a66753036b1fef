package mastermind.rules;

/**
 * Decides without a search whether any code earns a score against one guess.
 *
 * <p>Set the black slots aside. In the {@code rest} that remain, the guess has {@code g} pegs of a colour and the
 * secret has {@code s}. They can avoid each other exactly when {@code g + s <= rest} for every colour (Hall's
 * condition), and they then earn {@code min(g, s)} white. So the colours can be taken one at a time.
 */
final class Earnable {
    private Earnable() {}

    static boolean on(Rules rules, Code guess, Score score) {
        int black = score.black();
        int rest = rules.pegs() - black;
        int mostCopies = rules.repeats() ? rules.pegs() : 1;
        // whites[b][s] has bit w set when the colours so far can give b black and w white with s further pegs.
        int[][] whites = new int[black + 1][rest + 1];
        whites[0][0] = 1;
        for (int colour = 0; colour < rules.colours(); colour++) {
            whites = withColour(whites, guess.count(colour), mostCopies);
        }
        return (whites[black][rest] >> score.white() & 1) != 0;
    }

    private static int[][] withColour(int[][] whites, int guessed, int mostCopies) {
        int black = whites.length - 1;
        int rest = whites[0].length - 1;
        int[][] next = new int[black + 1][rest + 1];
        for (int blacks = 0; blacks <= Math.min(guessed, black); blacks++) {
            int missed = guessed - blacks;
            for (int further = 0; missed + further <= rest && blacks + further <= mostCopies; further++) {
                for (int b = blacks; b <= black; b++) {
                    for (int s = further; s <= rest; s++) {
                        next[b][s] |= whites[b - blacks][s - further] << Math.min(missed, further);
                    }
                }
            }
        }
        return next;
    }
}
