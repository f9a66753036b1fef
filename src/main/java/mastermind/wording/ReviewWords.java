package mastermind.wording;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.rules.Position;
import mastermind.solver.count.Count;
import mastermind.strategy.Grade;
import mastermind.strategy.Rating;
import mastermind.strategy.Split;

/** One row of a finished game, in hindsight. {@code position} holds the rows before it. */
public record ReviewWords(Grade grade, Position position, Names names) {
    /** The one word for a row. */
    public enum Word {
        SOLVED,
        LUCKY,
        EXPOSED,
        BEST,
        GOOD,
        LOOSE,
        WEAK,
        WASTED
    }

    /** Less luck than this, in guesses, is not worth a sentence. */
    private static final double NOTABLE_LUCK = 0.15;

    public Word word() {
        if (grade.clue().claimsWin()) {
            return grade.isLuckyHit() ? Word.LUCKY : Word.SOLVED;
        }
        if (grade.exposed()) {
            return Word.EXPOSED;
        }
        return switch (grade.rating().quality()) {
            case BEST -> Word.BEST;
            case GOOD -> Word.GOOD;
            case LOOSE -> Word.LOOSE;
            case WEAK -> Word.WEAK;
            case WASTED -> Word.WASTED;
        };
    }

    public String title() {
        return Words.of(
                "review.title",
                word(),
                names.number(position.size()),
                grade.rating().exact() ? 1 : 0);
    }

    /** A guess that won, or that exposed a lie, is not held against the player. */
    public Optional<Rating.Option> better() {
        return grade.rating()
                .better()
                .filter(option -> !grade.exposed() && !grade.clue().claimsWin() && word() != Word.BEST);
    }

    public String account() {
        Rating rating = grade.rating();
        if (grade.exposed()) {
            return Words.text(grade.clue().claimsWin() ? "review.wonAgainstTheRows" : "review.exposed");
        }
        if (grade.clue().claimsWin()) {
            return Words.sentences(
                    Words.text(
                            "review.found",
                            CountWords.brief(rating.codes()),
                            rating.codes().value()),
                    luck());
        }
        RatingWords words = new RatingWords(rating, position, names);
        return Words.sentences(better().isEmpty() ? "" : mistake(words), words.cost());
    }

    /** What stands under the pegs: why the better guess is better though it could not win, and the luck. */
    public String afterword() {
        return Words.sentences(
                better().isEmpty() ? "" : new RatingWords(grade.rating(), position, names).whyNotACode(),
                grade.exposed() || grade.clue().claimsWin() ? "" : luck());
    }

    /** The same in figures, and in bits. */
    public String details() {
        Rating rating = grade.rating();
        Count after = grade.next().map(Rating::codes).orElse(Count.exactly(1));
        String expected = Words.text(
                "review.expected", rating.played().expected(), rating.best().expected());
        return Stream.of(
                        Words.sentences(
                                expected,
                                HintWords.allowance(rating.lies()),
                                rating.exact() ? "" : Words.text("review.estimates")),
                        grade.exposed()
                                ? ""
                                : Words.text(
                                        "review.counts", CountWords.brief(rating.codes()), CountWords.brief(after)),
                        grade.exposed()
                                ? ""
                                : Words.text(
                                        "review.bits",
                                        rating.played().split().bits(),
                                        Math.max(0, rating.codes().bits() - after.bits())))
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    private String mistake(RatingWords words) {
        Rating rating = grade.rating();
        Split played = rating.played().split();
        if (played.exact() && played.codes() == 1) {
            return Words.text("review.codeWasKnown");
        }
        if (position.missed(grade.clue().guess())) {
            return Words.text("review.repeated");
        }
        boolean minor = word() == Word.GOOD;
        boolean dividesWell = played.bits() >= rating.best().split().bits();
        if (!rating.absentColours().isEmpty() && !minor && !dividesWell) {
            return Words.text(
                    "review.absentColour",
                    names.colours(rating.absentColours()),
                    rating.absentColours().size());
        }
        if (!rating.played().canWin()
                && rating.best().canWin()
                && (dividesWell || played.largestPart() <= rating.best().split().largestPart())) {
            return words.ruledOut()
                    .map(reason -> Words.text("review.couldNotWin", reason))
                    .orElseGet(words::ruledOutByNoOneRow);
        }
        if (played.largestPart() > rating.best().split().largestPart()) {
            return Words.text("review.manyAlike");
        }
        return Words.text(
                played.parts() < rating.best().split().parts() ? "review.fewFeedbacks" : "review.harderCodes");
    }

    private String luck() {
        double luck = grade.luck();
        if (Math.abs(luck) < NOTABLE_LUCK) {
            return "";
        }
        return Words.text(luck > 0 ? "review.lucky" : "review.unlucky", RatingWords.guesses(Math.abs(luck)));
    }
}
