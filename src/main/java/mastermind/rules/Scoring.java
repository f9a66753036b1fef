package mastermind.rules;

/**
 * How many whites a guess earns. The blacks are the same under every rule, and every rule takes one colour at a time. A peg is
 * <em>open</em> if its slot earned no black. Each rule has an example that the standard scores otherwise.
 */
public enum Scoring implements RuleFix {
    /** Each peg of the secret and of the guess is matched once. */
    STANDARD("1234", "1155") {
        @Override
        public int whites(int blacks, int inGuess, int inSecret) {
            return Math.min(inGuess, inSecret) - blacks;
        }

        // The same in one pass, since large boards score this way.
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
    /** One for each open peg of the guess whose colour is anywhere in the secret. */
    ANYWHERE("1234", "1155") {
        @Override
        public int whites(int blacks, int inGuess, int inSecret) {
            return inSecret > 0 ? inGuess - blacks : 0;
        }
    },
    /** One for each open peg of the guess whose colour is in an open slot of the secret. */
    OPEN("1234", "5115") {
        @Override
        public int whites(int blacks, int inGuess, int inSecret) {
            return inSecret > blacks ? inGuess - blacks : 0;
        }
    },
    /** One for each open peg of the secret whose colour is anywhere in the guess. */
    MIRROR("1155", "1234") {
        @Override
        public int whites(int blacks, int inGuess, int inSecret) {
            return inGuess > 0 ? inSecret - blacks : 0;
        }
    },
    /** One for each colour that is in an open slot of both. */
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
    /** One of the others, the same in every row. {@link Rules#scorings} says which it can be. */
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

    /** For one colour, from the blacks that it earns and its copies in each code. */
    public abstract int whites(int blacks, int inGuess, int inSecret);

    public Code exampleSecret() {
        return Code.ofDigits(exampleSecret);
    }

    public Code exampleGuess() {
        return Code.ofDigits(exampleGuess);
    }

    /** Whether it is played with a mark for each slot too. */
    public boolean hasMarks() {
        return this == STANDARD || this == ANYWHERE || this == UNKNOWN;
    }

    public Score score(Code secret, Code guess) {
        int black = Integer.bitCount(blacks(secret, guess));
        return new Score(black, total(secret, guess) - black);
    }

    /** The whites of a colour go to its open pegs from the left. */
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

    /** As {@link #whites}, from the slots that the colour has in each code. */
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
