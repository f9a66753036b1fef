package mastermind.solver.lies;

import java.util.HashMap;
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
 * This class models how likely people are to score a row wrongly in each way. The figures are a judgement, and were not
 * measured on players.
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
            0.06,
            Misreading.ALLOW_REPEATS,
            0.03,
            Misreading.ALLOW_LEADING_ZERO,
            0.03,
            Misreading.SWAP_BLACK_AND_WHITE,
            0.015);

    private static final double RARE_SCORING = 0.01;
    private static final double RARE_MISREADING = 0.005;

    private final Position position;
    private final Map<Feedback, Long> neighbours = new HashMap<>();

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
                odds *= rules.fits(clue, secret) ? 1 : ROW_ODDS * share(rules, clue, secret);
            }
            sum += odds;
        }
        return sum / position.rules().scorings().size();
    }

    /** Returns the odds that a whole game is scored under this misunderstanding. */
    static double odds(RuleFix fix) {
        return FIX_ODDS.getOrDefault(fix, fix instanceof Scoring ? RARE_SCORING : RARE_MISREADING);
    }

    private double share(Rules rules, Clue clue, Code secret) {
        Score truth = rules.score(secret, clue.guess());
        int distance = Math.min(clue.feedback().distanceTo(truth), FURTHEST);
        double share = distance == 1
                ? ONE_KEY_PEG
                        / neighbours.computeIfAbsent(clue.feedback().kind().of(truth), this::countNeighbours)
                : TWO_KEY_PEGS * StrictMath.pow(FURTHER_PEG, distance - 2);
        share += Slip.countsRepeatTwice(rules, clue, secret) ? REPEAT : 0;
        share += Slip.isSwapped(clue.feedback(), truth) ? SWAP : 0;
        return clue.claimsWin() || clue.guess().equals(secret) ? ABOUT_A_WIN * share : share;
    }

    /**
     * Returns the number of feedbacks that are one key peg off the truth and would not be noticed at once, or 1 if
     * there is none. A win would be noticed, and so would one white with all the other pegs black.
     */
    private long countNeighbours(Feedback truth) {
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
