package mastermind.testing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.rules.Score;
import mastermind.solver.Verdict;

/** The rules and the solver's questions, done the plain way, to check the clever code against. */
public final class BruteForce {
    private BruteForce() {}

    /** The contest's definition, word for word. */
    public static Score score(Code secret, Code guess) {
        int black = 0;
        for (int slot = 0; slot < secret.pegs(); slot++) {
            black += secret.colourAt(slot) == guess.colourAt(slot) ? 1 : 0;
        }
        int total = 0;
        for (int slot = 0; slot < guess.pegs(); slot++) {
            int colour = guess.colourAt(slot);
            total += isFirstOfItsColour(guess, slot) ? Math.min(secret.count(colour), guess.count(colour)) : 0;
        }
        return new Score(black, total - black);
    }

    private static boolean isFirstOfItsColour(Code code, int slot) {
        for (int before = 0; before < slot; before++) {
            if (code.colourAt(before) == code.colourAt(slot)) {
                return false;
            }
        }
        return true;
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
        return codes(position.rules()).stream()
                .filter(code -> wrongRows(position, code) <= position.lies())
                .toList();
    }

    public static Verdict verdict(Position position) {
        return fitting(position).stream()
                .findFirst()
                .<Verdict>map(Verdict.Consistent::new)
                .orElseGet(Verdict.Contradictory::new);
    }

    public static long wrongRows(Position position, Code secret) {
        return position.rows().stream()
                .filter(clue -> isWrong(position.rules(), clue, secret))
                .count();
    }

    /** Under a rule of totals, a total for the secret itself hides a win. */
    public static boolean isWrong(Rules rules, Clue clue, Code secret) {
        return !clue.feedback().admits(score(secret, clue.guess()))
                || (rules.feedback() == FeedbackKind.TOTAL
                        && clue.feedback().kind() == FeedbackKind.TOTAL
                        && clue.guess().equals(secret));
    }
}
