package mastermind.wording;

import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mastermind.game.Daily;
import mastermind.game.Game;
import mastermind.game.Lesson;
import mastermind.game.Level;
import mastermind.game.Turn;
import mastermind.rules.Feedback;

/** Dailies, streaks and results to share. */
public final class ProgressWords {
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("d MMMM", Locale.ENGLISH);

    private ProgressWords() {}

    public static String name(Daily daily) {
        return Words.text("daily.dated", Words.of("daily.name", daily.kind()), DAY.format(daily.day()));
    }

    public static String puzzleName(Game game) {
        return game.origin()
                .lesson()
                .map(lesson -> Words.text("lesson.number", lesson.number(), Lesson.values().length))
                .or(() -> game.origin().daily().map(ProgressWords::name))
                .or(() -> game.opponent()
                        .map(level -> Words.text("puzzle.ofLevel", Words.of("level.name", (Level) level))))
                .orElse(Words.of("turn.title", Turn.PLAYER_ANSWERS));
    }

    /** For a game that is over. It has the key pegs of each row, and no peg of any code. */
    public static String result(Game game, boolean aided, boolean replay, int streak) {
        boolean won = game.isWon();
        String which = game.origin()
                .daily()
                .map(daily -> Words.text(
                        "daily.dated",
                        Words.of("daily.name", daily.kind()),
                        daily.day().toString()))
                .orElse(Vocabulary.of(game, false).board(game.rules(), false));
        String outcome = game.isPuzzle()
                ? Words.text(won ? "share.solved" : "share.unsolved")
                : Words.text(
                        won ? "share.won" : "share.lost",
                        game.rows().size(),
                        game.rules().tries().orElseThrow());
        List<String> lines = new ArrayList<>(List.of(Words.text(
                "share.heading",
                which,
                replay || aided ? Words.text(replay ? "share.replay" : "share.aided", outcome) : outcome)));
        game.rows()
                .forEach(row ->
                        lines.add(keys(row.clue().feedback(), game.rules().pegs())));
        if (game.isPuzzle() && won) {
            lines.add(keys(Feedback.of(game.rules().win()), game.rules().pegs()));
        }
        if (streak > 1) {
            lines.add(Words.text("streak.days", streak));
        }
        return String.join("\n", lines) + "\n";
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
