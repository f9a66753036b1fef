package mastermind.rules;

/** How many key pegs a guess earns. The blacks are the same under every rule. */
public enum Scoring {
    /** Each peg of the secret is matched once. 1155 against the secret 1234 earns one black. */
    STANDARD {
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

    /** Each peg of the guess whose colour is in the secret earns a key peg. 1155 against 1234 earns a white too. */
    ANYWHERE {
        @Override
        int total(Code secret, Code guess) {
            return (int)
                    guess.colours().filter(colour -> secret.count(colour) > 0).count();
        }
    },

    /** Each peg of the secret whose colour is in the guess earns a key peg. */
    MIRROR {
        @Override
        int total(Code secret, Code guess) {
            return ANYWHERE.total(guess, secret);
        }
    };

    abstract int total(Code secret, Code guess);

    public Score score(Code secret, Code guess) {
        if (guess.pegs() != secret.pegs()) {
            throw new IllegalArgumentException("codes of different lengths: " + secret + ", " + guess);
        }
        int black = 0;
        for (int slot = 0; slot < guess.pegs(); slot++) {
            black += guess.colourAt(slot) == secret.colourAt(slot) ? 1 : 0;
        }
        return new Score(black, total(secret, guess) - black);
    }
}
