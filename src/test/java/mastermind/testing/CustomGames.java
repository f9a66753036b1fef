package mastermind.testing;

import java.util.Optional;
import mastermind.game.Maker;
import mastermind.presenter.setup.CustomGame;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Repeats;
import mastermind.rules.Scoring;

/** Custom games with the usual scoring. */
public final class CustomGames {
    private CustomGames() {}

    public static CustomGame of(
            String pegs,
            String colours,
            boolean repeats,
            FeedbackKind feedback,
            Optional<Maker> maker,
            String rowLimit,
            String seed) {
        return new CustomGame(
                pegs,
                colours,
                repeats ? Repeats.YES : Repeats.NO,
                true,
                Scoring.STANDARD,
                feedback,
                maker,
                rowLimit,
                seed);
    }
}
