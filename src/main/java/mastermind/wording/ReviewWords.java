package mastermind.wording;

import mastermind.rules.Clue;
import mastermind.strategy.Grade;
import mastermind.strategy.Split;

/** One row of a finished game, in hindsight. Every figure that rests on an estimate says so. */
public record ReviewWords(Grade grade, Clue clue, boolean couldWin) {
    public enum Rating {
        SOLVED,
        BEST,
        GOOD,
        LOOSE,
        WEAK
    }

    private static final double BEST_SKILL = 0.995;
    private static final double GOOD_SKILL = 0.88;
    private static final double LOOSE_SKILL = 0.65;

    /** With two codes left, a guess that tells them apart but cannot win still wastes a row. */
    public Rating rating() {
        if (clue.claimsWin() && !grade.after().isZero()) {
            return Rating.SOLVED;
        }
        if (!couldWin && grade.played().exact() && grade.played().codes() <= 2) {
            return Rating.WEAK;
        }
        if (skill() >= GOOD_SKILL) {
            return skill() >= BEST_SKILL && grade.isExact() ? Rating.BEST : Rating.GOOD;
        }
        return skill() >= LOOSE_SKILL ? Rating.LOOSE : Rating.WEAK;
    }

    public double skill() {
        return grade.skill(clue.guess());
    }

    public boolean hasBetter() {
        return rating() == Rating.WEAK || (rating() != Rating.SOLVED && skill() < BEST_SKILL);
    }

    public String title(int row) {
        return Words.of("review.title", rating(), row, grade.isExact() ? 1 : 0);
    }

    /** What the row did to the codes that were left. */
    public String outcome() {
        String counts = rating() == Rating.SOLVED
                ? Words.text(
                        "review.found",
                        CountWords.brief(grade.before()),
                        grade.before().value())
                : Words.text(
                        "review.counts",
                        CountWords.brief(grade.before()),
                        CountWords.brief(grade.after()),
                        grade.before().value());
        return couldWin ? counts : Words.sentences(counts, Words.text("review.couldNotWin"));
    }

    /** Skill, and luck where it means something: not where one code was left before the row, or none is after it. */
    public String figures() {
        String skill = Words.text(grade.isExact() ? "review.skill" : "review.skillEstimate", skill());
        if (grade.after().isZero() || grade.best().split().parts() == 1) {
            return skill;
        }
        return Words.sentences(
                skill,
                Words.text(
                        grade.isExact() ? "review.luck" : "review.luckEstimate",
                        grade.played().bits(),
                        grade.actualGain()));
    }

    /** The geometric mean of the codes that a guess leaves, which orders guesses just as their skill does. */
    public static String worth(Split split) {
        double share = Math.pow(2, -split.bits());
        return split.exact()
                ? Words.text("review.worth", share * split.codes())
                : Words.text("review.worthEstimate", share);
    }
}
