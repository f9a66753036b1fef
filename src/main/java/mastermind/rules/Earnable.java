package mastermind.rules;

/**
 * This record decides, without a search, whether any code earns a score against one guess. It ignores a ban on a
 * leading zero.
 *
 * <p>Set the black slots aside. In the {@code rest} slots that remain, the guess has {@code g} pegs of a colour and the
 * secret has {@code s}. The secret's pegs can be placed without a further black exactly when {@code g + s <= rest} for
 * every colour (Hall's condition). The whites of a colour depend only on that colour's own counts. So the colours can
 * be added one at a time to a table of the blacks, the further pegs and the whites that can be reached.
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

    /**
     * Returns whether the marks under one colour's slots show exactly these blacks and whites, with the whites
     * leftmost. A score without marks always passes.
     */
    private boolean suitsMarks(int slots, int blacks, int whites) {
        Marks marks = score.marks();
        return marks.slots() == 0
                || (blacks == Integer.bitCount(slots & marks.blacks())
                        && (slots & marks.whites()) == Marks.leftmost(slots & ~marks.blacks(), whites));
    }
}
