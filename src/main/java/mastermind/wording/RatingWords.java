package mastermind.wording;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.solver.count.Count;
import mastermind.strategy.Rating;
import mastermind.strategy.Split;

/** A guess beside the best one. {@code position} holds the rows before it. A figure that rests on an estimate says so. */
public record RatingWords(Rating rating, Position position, Names names) {
    private static final double SMALLEST_FRACTION = 0.08;
    private static final double WHOLE_GUESS = 1.1;

    /** The fractions that the bundle has words for, in its order. */
    private static final List<Double> FRACTIONS = List.of(0.1, 0.2, 0.25, 1 / 3.0, 0.5, 2 / 3.0, 0.75, 0.9, 1.0);

    /** For the command line. */
    public List<String> all() {
        return Stream.of(
                        Words.text(rating.exact() ? "rating.loss" : "rating.lossEstimate", rating.loss()),
                        inTime(),
                        chance(),
                        rating.played().canWin() && rating.codes().equals(Count.exactly(1))
                                ? ""
                                : Words.text("rating.worstCase", worstCase(rating.played())),
                        rating.better()
                                .map(better -> Words.sentences(
                                        Words.text("rating.better", names.code(better.guess()), worstCase(better)),
                                        whyNotACode()))
                                .orElse(""))
                .filter(line -> !line.isEmpty())
                .toList();
    }

    public String title() {
        return Words.of("rating.title", rating.quality(), rating.exact() ? 1 : 0);
    }

    /** Its chance to win, or the row that leaves it none. */
    public String chance() {
        Count codes = rating.codes();
        if (rating.played().canWin()) {
            // Under a lie the codes are not equally likely, and a maker that dodges leaves none of them to chance.
            return Words.text(
                    rating.dodged() || rating.lies() > 0 ? "rating.oneOf" : "rating.chance",
                    CountWords.brief(codes),
                    codes.value());
        }
        return ruledOut().map(reason -> Words.text("rating.cannotWin", reason)).orElseGet(this::ruledOutByNoOneRow);
    }

    /** By the measure that decided. */
    public String cost() {
        if (rating.isDecidedByChance()) {
            return Words.text(rating.givesUpASureWin() ? "rating.notSure" : "rating.lessLikely", rating.tries());
        }
        if (rating.quality() == Rating.Quality.BEST) {
            return Words.text(
                    rating.exact() ? "rating.noCost" : "rating.noCostFound",
                    rating.dodged() ? 2 : isShortOfTries() ? 1 : 0);
        }
        return Words.text(rating.exact() ? "rating.cost" : "rating.costEstimate", guesses(rating.loss()));
    }

    private boolean isShortOfTries() {
        return rating.best().chance().filter(chance -> chance.value() < 1).isPresent();
    }

    private String inTime() {
        if (rating.isDecidedByChance()) {
            return Words.text("rating.chances", chances(rating).toArray());
        }
        return rating.played()
                .chance()
                .map(chance -> ChanceWords.sentence(chance, rating.lies()))
                .orElse("");
    }

    private static List<String> chances(Rating rating) {
        return ChanceWords.apart(
                rating.played().chance().orElseThrow(), rating.best().chance().orElseThrow());
    }

    /** Why the better guess is one that cannot win, if it is. */
    public String whyNotACode() {
        return rating.better()
                .filter(better -> !better.canWin())
                .map(better -> Words.text("rating.betterCannotWin"))
                .orElse("");
    }

    String ruledOutByNoOneRow() {
        Code guess = rating.played().guess();
        if (!position.rules().allowsSecret(guess)) {
            return names.words().text("rating.repeats");
        }
        if (!position.known().areTrueOf(guess)) {
            return Words.text("rating.againstFacts");
        }
        return Words.text(rating.lies() == 0 ? "rating.underNoScoring" : "rating.tooManyWrongRows");
    }

    /** Which row shows that it is not the secret, and how. */
    Optional<String> ruledOut() {
        return rating.rowAgainst().stream().boxed().findAny().map(row -> {
            Clue clue = position.row(row);
            Code guess = rating.played().guess();
            return clue.guess().equals(guess)
                    ? Words.text("rating.playedBefore", names.number(row))
                    : Words.text(
                            "rating.rowAgainst",
                            names.number(row),
                            names.feedback(position.scoredFor(guess).rules().due(clue, guess)),
                            names.feedback(clue.feedback()));
        });
    }

    /** To stand beside the played guess or the better one. Empty unless their chances to win in time differ. */
    public static String evidence(Rating.Option option, Rating rating) {
        if (rating.dodged()) {
            return rating.givesUpASureWin()
                    ? Words.text("rating.sureWin", option.equals(rating.played()) ? 0 : 1, rating.tries())
                    : "";
        }
        return rating.isDecidedByChance()
                ? Words.text(
                        "rating.inTime",
                        chances(rating).get(option.equals(rating.played()) ? 0 : 1),
                        option.chance().orElseThrow().value() == 0 ? 0 : 1)
                : "";
    }

    /** Of the played guess, for a player who has asked for them. A chance is left out if it cannot be told from that of the best guess. */
    public static String figures(Rating rating) {
        Rating.Option played = rating.played();
        return Words.sentences(
                Words.text("rating.figures", worstCase(played), played.expected(), rating.exact() ? 1 : 0),
                played.chance()
                        .filter(chance -> chance.value() < 1
                                && !rating.dodged()
                                && (chance.exact() || rating.isDecidedByChance()))
                        .map(chance -> Words.text("rating.chanceFigure", chance.value(), chance.exact() ? 1 : 0))
                        .orElse(""));
    }

    private static String worstCase(Rating.Option option) {
        Split split = option.split();
        if (split.exact() && split.codes() == 1) {
            return Words.text(option.canWin() ? "rating.wins" : "rating.tellsNothing");
        }
        return split.exact()
                ? Words.text("rating.leaves", split.largestPart(), split.codes())
                : Words.text("rating.leavesEstimate", split.largestPart() / (double) split.codes());
    }

    /** A number of guesses as a player would say it: "about a quarter of a guess". */
    static String guesses(double count) {
        if (count < SMALLEST_FRACTION) {
            return Words.text("guesses.rare", Math.round(1 / count));
        }
        if (count > WHOLE_GUESS) {
            return Words.text("guesses.many", count);
        }
        return Words.text(
                "guesses.fraction",
                FRACTIONS.indexOf(Collections.min(
                        FRACTIONS, Comparator.comparingDouble(fraction -> Math.abs(fraction - count)))));
    }
}
