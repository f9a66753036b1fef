package mastermind.testing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.rules.Score;
import mastermind.solver.Verdict;

/** The rules and the solver's questions, done the plain way, to check the clever code against. */
public final class BruteForce {
    private BruteForce() {}

    /** The contest's definition, word for word. */
    public static Score score(Code secret, Code guess) {
        int black = (int) IntStream.range(0, secret.pegs())
                .filter(slot -> secret.colourAt(slot) == guess.colourAt(slot))
                .count();
        long total = guess.colours()
                .distinct()
                .mapToLong(colour -> Math.min(
                        secret.colours().filter(c -> c == colour).count(),
                        guess.colours().filter(c -> c == colour).count()))
                .sum();
        return new Score(black, (int) total - black);
    }

    /** In order. */
    public static List<Code> codes(Rules rules) {
        List<Code> codes = new ArrayList<>();
        for (long number = 0; number < Math.pow(rules.colours(), rules.pegs()); number++) {
            int[] colours = new int[rules.pegs()];
            long rest = number;
            for (int slot = colours.length - 1; slot >= 0; slot--, rest /= rules.colours()) {
                colours[slot] = (int) (rest % rules.colours());
            }
            if (rules.repeats() || Arrays.stream(colours).distinct().count() == colours.length) {
                codes.add(Code.of(colours));
            }
        }
        return codes;
    }

    public static List<Code> fitting(Position position) {
        return codes(position.rules()).stream().filter(position::fit).toList();
    }

    public static Verdict verdict(Position position) {
        return fitting(position).stream()
                .findFirst()
                .<Verdict>map(Verdict.Consistent::new)
                .orElseGet(Verdict.Contradictory::new);
    }

    public static long wrongRows(Position position, Code secret) {
        return position.rows().stream()
                .filter(clue -> !clue.feedback().admits(score(secret, clue.guess())))
                .count();
    }
}
