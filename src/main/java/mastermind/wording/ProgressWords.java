package mastermind.wording;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mastermind.game.ComputerMaker;
import mastermind.game.Daily;
import mastermind.game.Game;
import mastermind.game.Progress;
import mastermind.game.PuzzleRating;
import mastermind.game.Result;
import mastermind.game.SavedGame;
import mastermind.notation.save.Challenge;
import mastermind.rules.Feedback;

/** This class puts a game's effect on the records in words, and writes the results that a player shares. */
public final class ProgressWords {

    private ProgressWords() {}

    /**
     * Returns what the game has come to in the records, once that is settled: the new rating, or that it does not
     * count.
     */
    public static String effect(SavedGame saved, Progress progress) {
        Optional<Result> recorded = progress.resultOf(saved.game().origin());
        if (recorded.isEmpty()) {
            return "";
        }
        if (progress.isReplay(saved)) {
            return Words.text("progress.replay");
        }
        int at = progress.rated().indexOf(recorded.get());
        if (at < 0) {
            return "";
        }
        List<PuzzleRating> ratings = progress.ratings().subList(at, at + 2);
        return recorded.get().forTheRating() == PuzzleRating.Outcome.UNRATED
                ? Words.text("progress.unrated")
                : Words.text(
                        "progress.rating",
                        ratings.get(1).value(),
                        ratings.get(1).value() - ratings.get(0).value());
    }

    /**
     * Returns a result to send to a friend. If the game is at hand, the text has the key pegs of each guess. It never
     * shows a peg of any code, or the rows of a puzzle.
     */
    public static String result(Result result, Optional<Game> game, boolean replay, int streak) {

        OptionalInt tries = game.map(played -> played.rules().tries()).orElse(ComputerMaker.usualTries(result.rules()));
        List<String> lines = new ArrayList<>(List.of(Words.text(
                "share.heading",
                which(result, game),
                replay ? Words.text("share.replay", score(result, tries)) : howItWent(result, tries))));
        game.filter(played -> !played.isPuzzle())
                .ifPresent(played -> played.rows()
                        .forEach(row -> lines.add(
                                keys(row.clue().feedback(), played.rules().pegs()))));
        if (streak > 1) {
            lines.add(Words.text("share.streak", streak));
        }
        game.flatMap(Challenge::of)
                .or(() -> Optional.of(result.challenge()).filter(sent -> !sent.isEmpty()))
                .ifPresent(sent -> lines.add(Words.text("share.challenge", sent)));
        return String.join("\n", lines) + "\n";
    }

    /** Names a daily by its day, and any other game by its board. */
    public static String which(Result result, Optional<Game> game) {
        return Daily.withId(result.id())
                .map(day -> Words.text(
                        "share.daily",
                        Words.of("daily.name", day.kind()),
                        day.day().toString()))
                .orElseGet(() ->
                        game.map(Vocabulary::of).orElse(Vocabulary.COLOURS).board(result.rules()));
    }

    /**
     * Returns the outcome as a copied result says it. {@code tries} must be present for a game, and is ignored for a
     * puzzle.
     */
    public static String howItWent(Result result, OptionalInt tries) {
        return Words.text("share.outcome", score(result, tries), result.aided() ? 1 : 0, result.late() ? 1 : 0);
    }

    private static String score(Result result, OptionalInt tries) {
        return result.isPuzzle()
                ? Words.text(result.won() ? "share.solved" : "share.unsolved", result.aided() ? 0 : result.guesses())
                : Words.text(result.won() ? "share.won" : "share.lost", result.guesses(), tries.orElseThrow());
    }

    private static String keys(Feedback score, int pegs) {
        if (score.isMarks()) {
            return IntStream.range(0, pegs)
                    .mapToObj(slot -> Words.text(
                            switch (score.marks().at(slot)) {
                                case BLACK -> "share.black";
                                case WHITE -> "share.white";
                                case NONE -> "share.none";
                            }))
                    .collect(Collectors.joining());
        }
        return Words.text("share.black").repeat(score.firstCount())
                + Words.text("share.white").repeat(score.white())
                + Words.text("share.none").repeat(Math.max(0, pegs - score.keys()));
    }
}
