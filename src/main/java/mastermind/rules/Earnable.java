package mastermind.rules;

/**
 * Decides without a search whether any code earns a score against one guess. It takes no account of a leading zero.
 *
 * <p>Set the black slots aside. In the {@code rest} that remain, the guess has {@code g} pegs of a colour and the
 * secret has {@code s}. They can avoid each other exactly when {@code g + s <= rest} for every colour (Hall's
 * condition), and the whites of a colour depend on nothing else. So the colours can be taken one at a time.
 */
record Earnable(Rules rules, Scoring scoring, Code guess, Score score) {
    static boolean on(Rules rules, Code guess, Score score) {
        return rules.scorings().stream().anyMatch(scoring -> new Earnable(rules, scoring, guess, score).holds());
    }

    private boolean holds() {
        int rest = rules.pegs() - score.black();
        // whites[b][s] has bit w set when the colours so far can give b black and w white with s further pegs.
        int[][] whites = new int[score.black() + 1][rest + 1];
        whites[0][0] = 1;
        for (int colour = 0; colour < rules.colours(); colour++) {
            whites = withColour(whites, guess.slotsOf(colour));
        }
        return (whites[score.black()][rest] >> score.white() & 1) != 0;
    }

    private int[][] withColour(int[][] whites, int slots) {
        int guessed = Integer.bitCount(slots);
        int black = whites.length - 1;
        int rest = whites[0].length - 1;
        int[][] next = new int[black + 1][rest + 1];
        for (int blacks = 0; blacks <= Math.min(guessed, black); blacks++) {
            for (int further = 0;
                    guessed - blacks + further <= rest && blacks + further <= rules.mostCopies();
                    further++) {
                int earned = scoring.whites(blacks, guessed, blacks + further);
                for (int b = blacks; b <= black && suitsMarks(slots, blacks, earned); b++) {
                    for (int s = further; s <= rest; s++) {
                        next[b][s] |= whites[b - blacks][s - further] << earned;
                    }
                }
            }
        }
        return next;
    }

    /** Marks say how many key pegs of each kind a colour earned. */
    private boolean suitsMarks(int slots, int blacks, int whites) {
        Marks marks = score.marks();
        return marks.slots() == 0
                || (blacks == Integer.bitCount(slots & marks.blacks())
                        && (slots & marks.whites()) == Marks.leftmost(slots & ~marks.blacks(), whites));
    }
}
