package mastermind.window.today;

import java.util.Optional;
import mastermind.game.Alphabets;
import mastermind.game.Game;
import mastermind.game.GameKey;
import mastermind.game.Mode;
import mastermind.game.Progress;
import mastermind.game.PuzzleSetter;
import mastermind.game.Result;
import mastermind.rules.Rules;
import mastermind.window.parts.CardWriter;
import mastermind.window.parts.Part;
import mastermind.window.parts.Shared;

/** This card shows the puzzle rating, and leads to the next puzzle of the ladder. */
public final class PuzzleRatingCard extends CardWriter {

    private static final int MOST_RATINGS_DRAWN = 60;

    public PuzzleRatingCard(Shared shared) {
        super(shared, "puzzle-rating");
    }

    @Override
    protected void write() {
        Progress progress = shared.progress();

        title("today.rating", progress.rating().value());
        say("today.ratingRule");
        if (!progress.rated().isEmpty()) {
            say("today.latest", progress.puzzles().stream().filter(Result::won).count());
            body.add(new Part.Curve(Progress.latest(progress.ratings(), MOST_RATINGS_DRAWN).stream()
                    .map(rating -> (double) rating.value())
                    .toList()));
        }
        foot.add(button("again.puzzle", this::nextPuzzle));
        foot.add(button(
                "series.wrong-row",
                () -> shared.starter()
                        .start(
                                shared.newGames()
                                        .withWrongRow(
                                                Game.start(Rules.CLASSIC, Alphabets.fromOne(Rules.CLASSIC.colours()))),
                                "")));
    }

    /** A puzzle of the ladder that is still open comes before a new one. */
    private void nextPuzzle() {
        GameKey key = GameKey.of(Mode.PUZZLE);
        Game kept = session.kept(key).orElseThrow().game();
        if (!kept.isOver() && ((PuzzleSetter) kept.maker()).series() == PuzzleSetter.Series.LADDER) {
            shared.starter().goTo(key);
        } else {
            shared.starter().start(shared.newGames().onTheLadder(Optional.empty()), "");
        }
    }
}
