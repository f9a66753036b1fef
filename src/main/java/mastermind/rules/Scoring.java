package mastermind.rules;

/**
 * A scoring is a rule for how many whites a guess earns. The blacks are the same under every rule, and every rule
 * counts one colour at a time. A peg is <em>open</em> if its slot earned no black. Each constant carries an example of
 * a secret and a guess. For the rules that differ from the standard, the example shows the difference.
 */
public enum Scoring implements RuleFix {
    /** Each peg of the secret and each peg of the guess is matched at most once. */
    STANDARD("1234", "1155") {
        @Override
        public int whites(int blacks, int inGuess, int inSecret) {
            return Math.min(inGuess, inSecret) - blacks;
        }

        // This gives the same total as the general method in one pass over each code, since large boards score this
        // way.
        @Override
        int total(Code secret, Code guess) {
            byte[] unmatched = new byte[Rules.MAX_COLOURS];
            for (int slot = 0; slot < secret.pegs(); slot++) {
                unmatched[secret.colourAt(slot)]++;
            }
            int total = 0;
            for (int slot = 0; slot < guess.pegs(); slot++) {
                total += unmatched[guess.colourAt(slot)]-- > 0 ? 1 : 0;
            }
            return total;
        }
    },
    /** Each open peg of the guess earns a white if its colour is anywhere in the secret. */
    ANYWHERE("1234", "1155") {
        @Override
        public int whites(int blacks, int inGuess, int inSecret) {
            return inSecret > 0 ? inGuess - blacks : 0;
        }
    },
    /** Each open peg of the guess earns a white if its colour is in an open slot of the secret. */
    OPEN("1234", "5115") {
        @Override
        public int whites(int blacks, int inGuess, int inSecret) {
            return inSecret > blacks ? inGuess - blacks : 0;
        }
    },
    /** Each open peg of the secret earns a white if its colour is anywhere in the guess. */
    MIRROR("1155", "1234") {
        @Override
        public int whites(int blacks, int inGuess, int inSecret) {
            return inGuess > 0 ? inSecret - blacks : 0;
        }
    },
    /** Each colour earns one white if it is in an open slot of both codes. */
    ONCE("1122", "2211") {
        @Override
        public int whites(int blacks, int inGuess, int inSecret) {
            return inGuess > blacks && inSecret > blacks ? 1 : 0;
        }
    },
    /** The secret's open pegs are matched once each against the whole guess, its black pegs included. */
    REUSE("1112", "1222") {
        @Override
        public int whites(int blacks, int inGuess, int inSecret) {
            return Math.min(inSecret - blacks, inGuess);
        }
    },
    /**
     * The code-maker uses one of the other rules, and the same one in every row. {@link Rules#scorings} lists those
     * that it can be.
     */
    UNKNOWN("1234", "1155") {
        @Override
        public int whites(int blacks, int inGuess, int inSecret) {
            throw new IllegalStateException("an unknown rule scores nothing");
        }
    };

    private final String exampleSecret;
    private final String exampleGuess;

    Scoring(String exampleSecret, String exampleGuess) {
        this.exampleSecret = exampleSecret;
        this.exampleGuess = exampleGuess;
    }

    /** Returns the whites that one colour earns, given the blacks that it earns and its copies in each code. */
    public abstract int whites(int blacks, int inGuess, int inSecret);

    public Code exampleSecret() {
        return Code.ofDigits(exampleSecret);
    }

    public Code exampleGuess() {
        return Code.ofDigits(exampleGuess);
    }

    /** Returns whether this scoring can also be played with a mark for each slot. */
    public boolean hasMarks() {
        return this == STANDARD || this == ANYWHERE || this == UNKNOWN;
    }

    public Score score(Code secret, Code guess) {
        int black = Integer.bitCount(blacks(secret, guess));
        return new Score(black, total(secret, guess) - black);
    }

    /** Returns the mark for each slot of the guess. The whites of a colour go to its open pegs from the left. */
    public Marks marks(Code secret, Code guess) {
        int blacks = blacks(secret, guess);
        int whites = 0;
        for (int left = (1 << guess.pegs()) - 1 & ~blacks; left != 0; ) {
            int colour = guess.colourAt(Integer.numberOfTrailingZeros(left));
            int guessed = guess.slotsOf(colour);
            whites |= Marks.leftmost(guessed & ~blacks, whitesOf(guessed, secret.slotsOf(colour)));
            left &= ~guessed;
        }
        return new Marks(guess.pegs(), blacks, whites);
    }

    /**
     * Returns the {@link #whites} of one colour, given bit masks of the slots that it has in the guess and in the
     * secret.
     */
    int whitesOf(int guessed, int hidden) {
        return whites(Integer.bitCount(guessed & hidden), Integer.bitCount(guessed), Integer.bitCount(hidden));
    }

    int total(Code secret, Code guess) {
        int total = 0;
        for (int left = (1 << guess.pegs()) - 1; left != 0; ) {
            int colour = guess.colourAt(Integer.numberOfTrailingZeros(left));
            int guessed = guess.slotsOf(colour);
            int hidden = secret.slotsOf(colour);
            total += Integer.bitCount(guessed & hidden) + whitesOf(guessed, hidden);
            left &= ~guessed;
        }
        return total;
    }

    private static int blacks(Code secret, Code guess) {
        if (guess.pegs() != secret.pegs()) {
            throw new IllegalArgumentException("codes of different lengths: " + secret + ", " + guess);
        }
        int blacks = 0;
        for (int slot = 0; slot < guess.pegs(); slot++) {
            blacks |= guess.colourAt(slot) == secret.colourAt(slot) ? 1 << slot : 0;
        }
        return blacks;
    }

    @Override
    public Rules applyTo(Rules rules) {
        return hasMarks() || !rules.hasMarks() ? rules.withScoring(this) : rules;
    }
}
