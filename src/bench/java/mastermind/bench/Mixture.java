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
import mastermind.rules.RuleOption;
import mastermind.rules.Rules;
import mastermind.rules.Secret;
import mastermind.testing.RandomPositions;

/**
 * This is a random mixture of board, rules, tries, lies, listed codes and rows, with a guess to rate. The secret may
 * change between the rows. The same seed gives the same mixture.
 */
record Mixture(Position position, Code secret, Code guess) {
    private static final int MOST_ROWS = 5;
    private static final int LONGEST_LIST = 2000;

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
        int changedAfter = rows > 1 && random.nextInt(4) == 0 ? 1 + random.nextInt(rows - 1) : 0;
        Secret earlier = rules.randomSecret(random);
        List<Clue> clues = new ArrayList<>();
        while (clues.size() < rows) {
            Code guess = rules.ofGuesses().randomCode(random);
            Secret scored = lies > 0 && clues.isEmpty()
                    ? rules.randomSecret(random)
                    : clues.size() < changedAfter ? earlier : secret;
            if (!guess.equals(scored.code())) {
                clues.add(new Clue(guess, rules.answer(scored, guess)));
            }
        }
        Code rated = rules.ofGuesses().randomCode(random);
        if (random.nextInt(5) == 0) {
            known = new KnownFacts(known.stated(), listWith(secret, rules, random));
        }
        Rules played = random.nextInt(4) == 0 ? rules.with(RuleOption.HARD, "yes") : rules;
        return new Mixture(new Position(played, known, clues, lies), secret.code(), rated);
    }

    /** Returns a list of up to 2,000 codes that holds the secret. Short lists are as common as long ones. */
    private static List<Code> listWith(Secret secret, Rules rules, Random random) {
        long others = (long) Math.pow(LONGEST_LIST, random.nextDouble());
        return Stream.concat(
                        Stream.of(secret.code()),
                        Stream.generate(() -> rules.randomSecret(random).code()).limit(others))
                .distinct()
                .toList();
    }

    String text() {
        return GameWriter.copy(Game.copiedFrom(position, symbols()), Format.TYPED);
    }

    /** Returns the command with the options that this mixture gives it. */
    List<String> command(String name) {
        return switch (name) {
            case "rate" -> List.of(name, "--guess", symbols().of(guess));
            case "explain", "why" -> List.of(name);
            case "hint" -> List.of(name, "--play-on", "--lies", String.valueOf(position.lies()));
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
