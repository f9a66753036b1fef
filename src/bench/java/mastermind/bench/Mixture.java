package mastermind.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.Stream;
import mastermind.game.Alphabets;
import mastermind.game.Game;
import mastermind.game.PegSet;
import mastermind.notation.GameWriter;
import mastermind.notation.text.Format;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.KnownFacts;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.rules.Secret;
import mastermind.testing.RandomPositions;

/**
 * A random mixture of board, rules, tries, lies and rows, with a guess to rate. The same seed gives the same mixture.
 */
record Mixture(Position position, Code secret, Code guess) {
    private static final int MOST_ROWS = 5;

    /** Draws a board of at most 5×8 or 4×10. Each rule is the usual one about half of the time. */
    static Mixture of(long seed) {
        Random random = RandomPositions.random(seed);
        int pegs = 3 + Math.min(2, random.nextInt(5));
        pegs = random.nextBoolean() ? 4 : pegs;
        int colours = pegs + random.nextInt((pegs == 5 ? 9 : 11) - pegs);
        Rules board = new Rules(pegs, colours, random.nextInt(4) > 0);
        Rules varied = random.nextInt(5) == 0 ? board : RandomPositions.varied(board, random);
        int rows = random.nextInt(1 + random.nextInt(MOST_ROWS + 1));
        Rules rules = random.nextInt(3) == 0
                ? varied
                : varied.withTries(OptionalInt.of(rows + 1 + random.nextInt(random.nextBoolean() ? 6 : 10)));
        Secret secret = rules.randomSecret(random);
        KnownFacts known = Stream.generate(() -> RandomPositions.anyFacts(rules, random))
                .filter(facts -> facts.areTrueOf(secret.code()))
                .findFirst()
                .filter(facts -> random.nextInt(4) == 0)
                .orElse(KnownFacts.NONE);
        int lies = random.nextInt(4) == 0 ? 1 + random.nextInt(2) : 0;
        List<Clue> clues = new ArrayList<>();
        while (clues.size() < rows) {
            Code guess = rules.ofGuesses().randomCode(random);
            Secret scored = lies > 0 && clues.isEmpty() ? rules.randomSecret(random) : secret;
            if (!guess.equals(scored.code())) {
                clues.add(new Clue(guess, rules.answer(scored, guess)));
            }
        }
        return new Mixture(
                new Position(rules, known, clues, lies),
                secret.code(),
                rules.ofGuesses().randomCode(random));
    }

    String text() {
        return GameWriter.copy(Game.copiedFrom(position, symbols()), Format.TYPED);
    }

    /** Returns the command with the options that this mixture gives it. */
    List<String> command(String name) {
        return switch (name) {
            case "rate" -> List.of(name, "--guess", symbols().of(guess));
            case "explain", "why" -> List.of(name);
            default -> List.of(name, "--lies", String.valueOf(position.lies()));
        };
    }

    private PegSet symbols() {
        return Alphabets.fromOne(position.rules().colours());
    }

    @Override
    public String toString() {
        return text().strip().replace("\n", " / ") + " / lies " + position.lies();
    }
}
