package mastermind.wording;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.solver.count.Count;
import mastermind.strategy.Grade;
import mastermind.strategy.Rating;

/**
 * One row of a finished game, in hindsight.
 *
 * @param makersDoing what the maker did on this row, where its score was no matter of luck
 */
public record ReviewWords(Grade grade, Names names, Optional<String> makersDoing) {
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
                names.number(grade.before().size()),
                grade.rating().exact() ? 1 : 0);
    }

    public Optional<Rating.Option> better() {
        return grade.rating().better().filter(option -> grade.shortfall() > 0);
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
        RatingWords words = new RatingWords(rating, grade.before(), names);
        return Words.sentences(better().isEmpty() || word() == Word.GOOD ? "" : mistake(), words.cost());
    }

    /** What to do in the next game, if this guess could have been better. */
    public Optional<String> advice() {
        return better().map(option -> Words.of("review.advice", Mistake.of(grade)));
    }

    /** What stands under the pegs. */
    public String afterword() {
        return makersDoing.orElseGet(() -> grade.exposed() || grade.clue().claimsWin() ? "" : luck());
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
                                better().isEmpty() ? "" : new RatingWords(rating, grade.before(), names).whyNotACode(),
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

    private String mistake() {
        List<Integer> absent = grade.rating().absentColours();
        return names.words()
                .textOf(
                        "review.mistake",
                        Mistake.of(grade),
                        absent.isEmpty() ? "" : names.colours(absent),
                        absent.size());
    }

    private String luck() {
        double luck = grade.luck();
        if (makersDoing.isPresent()
                || grade.before().triesLeft().equals(OptionalInt.of(1))
                || Math.abs(luck) < NOTABLE_LUCK) {
            return "";
        }
        return Words.text(luck > 0 ? "review.lucky" : "review.unlucky", RatingWords.guesses(Math.abs(luck)));
    }
}
