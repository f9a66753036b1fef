package mastermind.wording;

import java.util.List;
import java.util.stream.Stream;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.solver.count.Count;
import mastermind.strategy.Rating;
import mastermind.strategy.Split;
import mastermind.strategy.WinChance;

/**
 * This record compares a guess with the best one, after the rows of {@code position}. A figure that rests on an
 * estimate says so.
 */
public record RatingWords(Rating rating, Position position, Names names) {
    /** Returns the lines that the command line prints. */
    public List<String> all() {
        String better = rating.better()
                .map(option -> Words.sentences(
                        Words.text("rating.better", names.code(option.guess())),
                        worstCase(option),
                        option.canWin() ? "" : Words.text("rating.betterCannotWin")))
                .orElse("");
        return Stream.of(
                        Words.text(rating.exact() ? "rating.loss" : "rating.lossEstimate", rating.loss()),
                        inTime(),
                        chance(),
                        rating.played().canWin() && rating.codes().equals(Count.exactly(1))
                                ? ""
                                : worstCase(rating.played()),
                        better)
                .filter(line -> !line.isEmpty())
                .toList();
    }

    /** Returns one of three verdicts: the guess is a best one, a good one or a weak one. */
    public String title() {
        String key = rating.isBest() ? "rating.best" : "rating.good";
        return Words.text(rating.isWeak() ? "rating.weak" : key, rating.exact() ? 1 : 0);
    }

    /** Returns the guess's chance to be the secret, or the reason why it has none. */
    public String chance() {
        Count codes = rating.codes();
        if (!rating.played().canWin()) {
            return ruledOut();
        }
        // Under a lie the codes are not equally likely, and a maker that dodges leaves none of them to chance.
        return Words.text(
                rating.dodged() || rating.lies() > 0 ? "rating.oneOf" : "rating.chance",
                CountWords.brief(codes),
                codes.value());
    }

    /**
     * Returns what is wrong with a weak guess, as far as words say it better than a picture: the row that rules it out,
     * and what it costs in time.
     */
    public String mistake() {
        boolean gaveUpAWin = !rating.played().canWin()
                && (rating.best().canWin() || rating.played().split().sizes().size() == 1);
        String ruledOut = gaveUpAWin ? ruledOut() : "";
        if (!rating.isDecidedByChance()) {
            return ruledOut;
        }
        return Words.sentences(
                ruledOut, rating.givesUpASureWin() ? Words.text("rating.notSure", rating.tries()) : inTime());
    }

    private String inTime() {
        if (!rating.isDecidedByChance()) {
            return rating.played()
                    .chance()
                    .map(chance -> ChanceWords.sentence(chance, rating.lies()))
                    .orElse("");
        }
        WinChance own = rating.played().chance().orElseThrow();
        WinChance best = rating.best().chance().orElseThrow();
        return Words.text(
                own.exact() && best.exact() ? "rating.chances" : "rating.chancesEstimate", own.value(), best.value());
    }

    private String ruledOut() {
        Code guess = rating.played().guess();
        if (rating.rowAgainst().isPresent()) {
            int row = rating.rowAgainst().getAsInt();
            Clue clue = position.row(row);
            return clue.guess().equals(guess)
                    ? Words.text("warning.playedBefore", names.number(row))
                    : new ExplanationWords(position, names).rulesOut(row, guess);
        }
        if (!position.rules().allowsSecret(guess)) {
            return Words.text("rating.repeats");
        }
        if (!position.known().areTrueOf(guess)) {
            return Words.text("rating.againstFacts");
        }
        return Words.text(rating.lies() == 0 ? "rating.underNoScoring" : "rating.tooManyWrongRows");
    }

    private static String worstCase(Rating.Option option) {
        Split split = option.split();
        if (split.isOneCode()) {
            return Words.text(option.canWin() ? "hint.onlyCode" : "rating.tellsNothing");
        }
        return split.exact()
                ? Words.text("rating.leaves", split.largestPart(), split.codes())
                : Words.text("rating.leavesEstimate", split.largestPart() / (double) split.codes());
    }
}
