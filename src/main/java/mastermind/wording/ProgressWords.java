package mastermind.wording;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mastermind.game.ComputerMaker;
import mastermind.game.Daily;
import mastermind.game.Game;
import mastermind.game.Grading;
import mastermind.game.Lesson;
import mastermind.game.Level;
import mastermind.game.Progress;
import mastermind.game.PuzzleRating;
import mastermind.game.PuzzleSetter;
import mastermind.game.Result;
import mastermind.game.SavedGame;
import mastermind.game.Turn;
import mastermind.notation.save.Challenge;
import mastermind.rules.Feedback;

/** Dailies, streaks and results to share. */
public final class ProgressWords {
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("d MMMM", Locale.ENGLISH);

    private ProgressWords() {}

    public static String name(Daily daily) {
        return Words.text("daily.dated", Words.of("daily.name", daily.kind()), DAY.format(daily.day()));
    }

    public static String day(LocalDate day, boolean isToday) {
        return isToday ? Words.text("today.title", DAY.format(day)) : DAY.format(day);
    }

    public static String puzzleName(Game game) {
        return game.origin()
                .lesson()
                .map(lesson -> Words.text("lesson.number", lesson.number(), Lesson.values().length))
                .or(() -> game.origin().daily().map(ProgressWords::name))
                .or(() -> game.maker()
                        .grading()
                        .filter(any -> ((PuzzleSetter) game.maker()).series() == PuzzleSetter.Series.PRACTICE)
                        .flatMap(grading -> grading.techniques().stream().findAny())
                        .map(lesson -> Words.text("series.practice", Words.of("lesson.title", lesson))))
                .or(() -> Optional.of(Words.text("series.findTheWrongRow"))
                        .filter(name -> game.maker().lies() > 0))
                .or(() -> game.opponent()
                        .map(level -> Words.text(
                                "puzzle.ofLevel",
                                Words.of("level.name", (Level) level),
                                game.maker().grading().map(Grading::difficulty).orElse(0))))
                .orElse(Words.of("turn.title", Turn.PLAYER_ANSWERS));
    }

    /** What the game has come to, once that is settled: the new rating, that it does not count, or a friend's result beside it. */
    public static String effect(SavedGame saved, Progress progress) {
        return Words.sentences(
                onTheRecords(saved, progress),
                Result.of(saved)
                        .filter(own -> own.finished() && !saved.friendsResult().isEmpty())
                        .map(own -> Words.text(
                                "challenge.beside",
                                howItWent(own, saved.game().rules().tries()),
                                saved.friendsResult()))
                        .orElse(""));
    }

    private static String onTheRecords(SavedGame saved, Progress progress) {
        Optional<Result> recorded = progress.resultOf(saved.game().origin());
        if (recorded.isEmpty()) {
            return "";
        }
        if (progress.isReplay(saved)) {
            return Words.text("progress.replay");
        }
        int at = progress.rated().indexOf(recorded.get());
        List<PuzzleRating> ratings = at < 0 ? List.of() : progress.ratings().subList(at, at + 2);
        return at < 0
                ? ""
                : Words.text(
                        "progress.rating",
                        ratings.get(1).value(),
                        ratings.get(1).value() - ratings.get(0).value());
    }

    /** How it went, as the Today page says it. */
    public static String outcome(Result result) {
        String how = !result.won()
                ? Words.text(result.isPuzzle() ? "today.unsolved" : "today.lost")
                : Words.text(result.isPuzzle() ? "today.solved" : "today.won", result.guesses());
        return Words.text("today.outcome", how, result.aided() ? 1 : 0, result.late() ? 1 : 0);
    }

    /**
     * To send to a friend. For a game that is at hand it has the key pegs of each guess, and never a peg of any code or
     * a puzzle's rows.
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
            lines.add(Words.text("streak.days", streak));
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
                        "daily.dated",
                        Words.of("daily.name", day.kind()),
                        day.day().toString()))
                .orElseGet(() -> game.map(played -> Vocabulary.of(played, false))
                        .orElse(Vocabulary.PLAIN)
                        .board(result.rules(), false));
    }

    /** As a copied result says it. A game has its tries, and a puzzle none. */
    public static String howItWent(Result result, OptionalInt tries) {
        return Words.text("today.outcome", score(result, tries), result.aided() ? 1 : 0, result.late() ? 1 : 0);
    }

    private static String score(Result result, OptionalInt tries) {
        return result.isPuzzle()
                ? Words.text(result.won() ? "share.solved" : "share.unsolved", result.guesses())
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
