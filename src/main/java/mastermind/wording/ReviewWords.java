package mastermind.wording;

import java.util.ArrayList;
import java.util.List;
import mastermind.rules.Code;
import mastermind.strategy.Grade;

/** One row of a finished game, in hindsight. Every figure that rests on an estimate says so. */
public record ReviewWords(Grade grade, Code guess, Names names) {
    private static final char NO_BREAK_SPACE = '\u00A0';

    public double skill() {
        return grade.skill(guess);
    }

    public String headline() {
        String skill = Words.text("review.skill", mark(), skill());
        return couldLearn() ? Words.text("review.luck", skill, mark(), grade.luck()) : skill;
    }

    public String detail() {
        List<String> sentences = new ArrayList<>();
        sentences.add(Words.text(
                "review.counts",
                CountWords.brief(grade.before()),
                CountWords.brief(grade.after()),
                grade.after().value()));
        if (couldLearn()) {
            sentences.add(Words.text("review.gain", mark(), grade.played().bits(), grade.actualGain()));
        }
        if (skill() < 1) {
            sentences.add(
                    Words.text("review.best", names.code(grade.best().guess()).replace(' ', NO_BREAK_SPACE)));
        }
        return String.join(" ", sentences);
    }

    /** Luck means nothing where one code was left before the row, or none is after it. */
    private boolean couldLearn() {
        return !grade.after().isZero() && grade.best().split().parts() > 1;
    }

    private String mark() {
        return grade.isExact() ? "" : Words.text("review.about") + " ";
    }
}
