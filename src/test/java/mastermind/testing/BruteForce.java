package mastermind.testing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import mastermind.notation.text.Spelling;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Fact;
import mastermind.rules.FeedbackKind;
import mastermind.rules.KnownFacts;
import mastermind.rules.Marks;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.rules.Score;
import mastermind.rules.Scoring;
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

    /** Each rule in the words of its definition, peg by peg. */
    public static Score score(Rules rules, Scoring scoring, Code secret, Code guess) {
        List<Integer> open = IntStream.range(0, guess.pegs())
                .filter(slot -> secret.colourAt(slot) != guess.colourAt(slot))
                .boxed()
                .toList();
        List<Integer> openGuess = open.stream().map(guess::colourAt).toList();
        List<Integer> openSecret =
                new ArrayList<>(open.stream().map(secret::colourAt).toList());
        if (rules.hasMarks()) {
            StringBuilder marks = new StringBuilder("B".repeat(guess.pegs()));
            for (int slot : open) {
                Integer colour = guess.colourAt(slot);
                marks.setCharAt(
                        slot,
                        (scoring == Scoring.ANYWHERE ? secret.count(colour) > 0 : openSecret.remove(colour))
                                ? 'W'
                                : '.');
            }
            return Marks.read(marks.toString()).orElseThrow().score();
        }
        List<Integer> wholeGuess = new ArrayList<>(guess.colours().boxed().toList());
        long whites = switch (Spelling.of(scoring)) {
            case "standard" -> score(secret, guess).white();
            case "anywhere" ->
                openGuess.stream().filter(colour -> secret.count(colour) > 0).count();
            case "open" -> openGuess.stream().filter(openSecret::contains).count();
            case "mirror" -> openSecret.stream().filter(wholeGuess::contains).count();
            case "once" ->
                openGuess.stream().distinct().filter(openSecret::contains).count();
            case "reuse" ->
                openSecret.stream().filter(colour -> wholeGuess.remove(colour)).count();
            default -> throw new IllegalArgumentException("no definition of " + scoring);
        };
        return new Score(guess.pegs() - open.size(), (int) whites);
    }

    private static boolean isFirstOfItsColour(Code code, int slot) {
        for (int before = 0; before < slot; before++) {
            if (code.colourAt(before) == code.colourAt(slot)) {
                return false;
            }
        }
        return true;
    }

    /** The secrets, in order. */
    public static List<Code> codes(Rules rules) {
        List<Code> codes = new ArrayList<>();
        for (long number = 0; number < Math.pow(rules.colours(), rules.pegs()); number++) {
            int[] colours = new int[rules.pegs()];
            long rest = number;
            for (int slot = colours.length - 1; slot >= 0; slot--, rest /= rules.colours()) {
                colours[slot] = (int) (rest % rules.colours());
            }
            if ((rules.secretRepeats() || Arrays.stream(colours).distinct().count() == colours.length)
                    && (rules.leadingZero() || colours[0] != 0)) {
                codes.add(Code.of(colours));
            }
        }
        return codes;
    }

    public static List<Code> fitting(Position position) {
        return codes(position.rules()).stream()
                .filter(code -> hasFacts(position.known(), code) && wrongRows(position, code) <= position.lies())
                .toList();
    }

    public static boolean hasFacts(KnownFacts known, Code code) {
        return known.stated().stream()
                .allMatch(fact -> known.stated().stream()
                        .filter(other -> fact.kind() == Fact.Kind.HOLDS
                                ? other.kind() == fact.kind() && other.slot() == fact.slot()
                                : other.equals(fact))
                        .anyMatch(other -> other.isTrueOf(code)));
    }

    public static Verdict verdict(Position position) {
        return fitting(position).stream()
                .findFirst()
                .<Verdict>map(Verdict.Consistent::new)
                .orElseGet(Verdict.Contradictory::new);
    }

    public static long wrongRows(Position position, Code secret) {
        return position.rules().scorings().stream()
                .mapToLong(scoring -> position.rows().stream()
                        .filter(clue -> isWrong(position.rules().withScoring(scoring), clue, secret))
                        .mapToLong(clue -> clue.isChecked() ? Position.MAX_ROWS : 1)
                        .sum())
                .min()
                .orElseThrow();
    }

    /** Under a rule of totals, a total for the secret itself hides a win. */
    public static boolean isWrong(Rules rules, Clue clue, Code secret) {
        return rules.scorings().stream()
                        .noneMatch(scoring -> clue.feedback().admits(score(rules, scoring, secret, clue.guess())))
                || (rules.feedback() == FeedbackKind.TOTAL
                        && clue.feedback().kind() == FeedbackKind.TOTAL
                        && clue.guess().equals(secret));
    }
}
