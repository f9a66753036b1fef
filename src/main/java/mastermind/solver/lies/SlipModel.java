package mastermind.solver.lies;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.Misreading;
import mastermind.rules.Position;
import mastermind.rules.RuleFix;
import mastermind.rules.Rules;
import mastermind.rules.Score;
import mastermind.rules.Scoring;

/**
 * This class models how likely people are to score a row wrongly in each way, to misunderstand a rule, or to change the
 * secret. The figures are a judgement, and were not measured on players.
 */
final class SlipModel {
    /** These are the odds that a row is wrong, before anything is known of it. */
    private static final double ROW_ODDS = 0.1;

    // These are the shares of wrong rows that are off by one key peg, that count a repeated colour twice, and that swap
    // the blacks and the whites.
    private static final double ONE_KEY_PEG = 0.8;
    private static final double REPEAT = 0.1;
    private static final double SWAP = 0.04;
    /**
     * This is the share of each feedback that is two key pegs off. Each further peg multiplies it by
     * {@link #FURTHER_PEG}.
     */
    private static final double TWO_KEY_PEGS = 0.006;

    private static final double FURTHER_PEG = 0.25;
    private static final int FURTHEST = 8;

    /** A win is hardly ever missed or called by mistake, so the share of such a slip is multiplied by this. */
    private static final double ABOUT_A_WIN = 0.001;

    /**
     * These are the odds of the commoner misunderstandings. In a model-labelled survey of 123 public programs, 34 score
     * by {@code ANYWHERE}, and two or three by each other rule.
     */
    private static final Map<RuleFix, Double> FIX_ODDS = Map.of(
            Scoring.STANDARD,
            0.2,
            Scoring.ANYWHERE,
            0.09,
            Misreading.ALLOW_REPEATS,
            0.03,
            Misreading.ALLOW_LEADING_ZERO,
            0.03,
            Misreading.SWAP_BLACK_AND_WHITE,
            0.025);

    private static final double RARE_SCORING = 0.01;
    private static final double RARE_MISREADING = 0.005;

    /**
     * These are the odds that the secret is changed before a row, and before a row that would have had all its pegs in
     * place, or all but one.
     */
    static final double CHANGE = 0.006;

    private static final double CHANGE_WHEN_NEARLY_FOUND = 0.08;

    /** This share of new secrets are {@link #neighbours} of the old one, and the others are any code. */
    private static final double SMALL_CHANGE = 0.5;

    /**
     * These are the odds of an ordinary slip, which stand in where a row changed its score and the secret is not at
     * hand.
     */
    private static final double USUAL_SLIP = 0.02;

    private final Position position;
    private final Map<Feedback, Long> scoresOffByOne = new HashMap<>();

    SlipModel(Position position) {
        this.position = position;
    }

    /**
     * Returns the odds that the rows were scored as they were with this secret, relative to a secret that fits them
     * all. If the scoring is unknown, the possible scorings are taken as equally likely.
     */
    double odds(Code secret) {
        double sum = 0;
        for (Scoring scoring : position.rules().scorings()) {
            Rules rules = position.rules().withScoring(scoring);
            double odds = 1;
            for (Clue clue : position.rows()) {
                odds *= oddsOfRow(rules, clue.asFirstScored(), secret);
            }
            sum += odds;
        }
        return sum / position.rules().scorings().size();
    }

    /** Returns the odds that a row is scored as this one was, relative to its true score. */
    double oddsOfRow(Rules rules, Clue clue, Code secret) {
        return rules.fits(clue, secret) ? 1 : ROW_ODDS * share(rules, clue, secret);
    }

    /**
     * Returns the odds that the whole game is scored under this misunderstanding. A row that got another score when it
     * was checked needs a slip besides.
     */
    double odds(RuleFix fix) {
        double rescored = position.rows().stream()
                .filter(clue -> !clue.asFirstScored().feedback().equals(clue.feedback()))
                .count();
        return FIX_ODDS.getOrDefault(fix, fix instanceof Scoring ? RARE_SCORING : RARE_MISREADING)
                * Math.pow(USUAL_SLIP, rescored);
    }

    /** Returns the odds that the maker gives up this secret on seeing this guess. */
    static double oddsOfChange(Code secret, Code guess) {
        return Scoring.STANDARD.score(secret, guess).black() >= secret.pegs() - 1 ? CHANGE_WHEN_NEARLY_FOUND : CHANGE;
    }

    /**
     * Returns the chance of any one code to be the new secret, apart from what it gains by being a neighbour of the old
     * one.
     */
    static double chanceOfAnyCode(Position position) {
        return (1 - SMALL_CHANGE) / position.secretCount();
    }

    /** Returns what each neighbour of the old secret gains in its chance to be the new one. */
    static double chanceOfANeighbour(Rules rules) {
        return SMALL_CHANGE / (rules.pegs() * (rules.colours() - 1 + (rules.pegs() - 1) / 2.0));
    }

    /**
     * Returns the codes that differ from this one by one changed peg, or by two swapped ones. The rules may not allow
     * them all.
     */
    static List<Code> neighbours(Code code, Rules rules) {
        List<Code> all = new ArrayList<>();
        for (int slot = 0; slot < code.pegs(); slot++) {
            for (int colour = 0; colour < rules.colours(); colour++) {
                all.add(code.with(slot, colour));
            }
            for (int other = 0; other < slot; other++) {
                all.add(code.swapped(slot, other));
            }
        }
        all.removeIf(code::equals);
        return all;
    }

    private double share(Rules rules, Clue clue, Code secret) {
        Score truth = rules.score(secret, clue.guess());
        int distance = Math.min(clue.feedback().distanceTo(truth), FURTHEST);
        double share = distance == 1
                ? ONE_KEY_PEG
                        / scoresOffByOne.computeIfAbsent(clue.feedback().kind().of(truth), this::countScoresOffByOne)
                : TWO_KEY_PEGS * StrictMath.pow(FURTHER_PEG, distance - 2);
        share += Slip.countsRepeatTwice(rules, clue, secret) ? REPEAT : 0;
        share += Slip.isSwapped(clue.feedback(), truth) ? SWAP : 0;
        return clue.claimsWin() || clue.guess().equals(secret) ? ABOUT_A_WIN * share : share;
    }

    /**
     * Returns the number of feedbacks that are one key peg off the truth and would not be noticed at once, or 1 if
     * there is none. A win would be noticed, and so would one white with all the other pegs black.
     */
    private long countScoresOffByOne(Feedback truth) {
        Rules rules = position.rules();
        return Math.max(
                1,
                rules.scoresBeside(truth).stream()
                        .filter(score -> truth.distanceTo(score) == 1
                                && !score.equals(rules.win())
                                && !(score.black() == rules.pegs() - 1 && score.white() == 1))
                        .map(truth.kind()::of)
                        .distinct()
                        .count());
    }
}
