package mastermind.presenter.progress;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import mastermind.game.Alphabets;
import mastermind.game.Game;
import mastermind.game.GameKey;
import mastermind.game.Lesson;
import mastermind.game.Level;
import mastermind.game.Mode;
import mastermind.game.Opponent;
import mastermind.game.Progress;
import mastermind.game.PuzzleRating;
import mastermind.game.PuzzleSetter;
import mastermind.game.Result;
import mastermind.presenter.state.Choice;
import mastermind.presenter.state.GameStarter;
import mastermind.rules.Rules;
import mastermind.session.NewGames;
import mastermind.session.Session;
import mastermind.watch.Watched;
import mastermind.wording.Words;

/** The puzzle rating, and how the player does with each technique. */
public final class LadderPresenter {
    /**
     * {@code share} is of the latest puzzles that needed the technique, and is empty if none did. With {@code learns},
     * its action opens the lesson.
     */
    public record Skill(Lesson lesson, String name, OptionalDouble share, String figure, boolean learns) {}

    public record State(
            String title, String record, List<Integer> ratings, List<Skill> skills, Optional<Skill> weakest) {}

    private static final int LATEST = 20;
    private static final int MOST_RATINGS_DRAWN = 60;

    /** Empty unless the page is in view. */
    public final Watched<Optional<State>> state;

    private final Session session;

    private final NewGames newGames;
    private final GameStarter starter;

    public LadderPresenter(
            Session session,
            Watched<Progress> progress,
            NewGames newGames,
            GameStarter starter,
            Watched<List<Choice<Lesson>>> lessons,
            Watched<Boolean> inView) {
        this.session = session;

        this.newGames = newGames;
        this.starter = starter;
        state = inView.combine(
                        progress, (shown, recorded) -> Optional.of(recorded).filter(any -> shown))
                .combine(lessons, (recorded, learnt) -> recorded.map(all -> view(all, learnt)));
    }

    /** A puzzle of the ladder that is still open comes first. */
    public void nextPuzzle() {
        GameKey key = GameKey.of(Mode.PUZZLE);
        Game kept = session.kept(key).orElseThrow().game();
        if (!kept.isOver() && ((PuzzleSetter) kept.maker()).series() == PuzzleSetter.Series.LADDER) {
            session.bringToFront(key);
        } else {
            starter.start(newGames.onTheLadder(Optional.empty()), "");
        }
    }

    public void findTheWrongRow() {
        starter.start(newGames.withWrongRow(Game.start(Rules.CLASSIC, Alphabets.fromOne(Rules.CLASSIC.colours()))), "");
    }

    public void take(Skill skill) {
        if (skill.learns()) {
            starter.startLesson(skill.lesson());
        } else {
            starter.start(newGames.onTheLadder(Optional.of(skill.lesson())), "");
        }
    }

    private static State view(Progress recorded, List<Choice<Lesson>> lessons) {
        List<Result> latest = Progress.latest(recorded.rated(), LATEST);
        List<Skill> skills =
                lessons.stream().map(lesson -> skill(lesson, recorded)).toList();
        return new State(
                Words.text("today.rating", recorded.rating().value()),
                Words.sentences(
                        Words.text("today.ratingRule"),
                        Words.text(
                                "today.latest",
                                latest.size(),
                                latest.stream().filter(Result::isClean).count()),
                        Words.text(
                                "today.solvedInAll",
                                recorded.puzzles().stream().filter(Result::won).count(),
                                solved(recorded, Optional.of(Level.EASY)),
                                solved(recorded, Optional.of(Level.MEDIUM)),
                                solved(recorded, Optional.of(Level.HARD)),
                                solved(recorded, Optional.empty()))),
                Progress.latest(recorded.ratings(), MOST_RATINGS_DRAWN).stream()
                        .map(PuzzleRating::value)
                        .toList(),
                skills,
                // Of equals, the harder technique is the likelier cause of the misses.
                skills.stream()
                        .filter(skill -> skill.share().orElse(1) < 1)
                        .reduce((one, later) ->
                                later.share().getAsDouble() <= one.share().getAsDouble() ? later : one));
    }

    private static long solved(Progress recorded, Optional<Opponent> level) {
        return recorded.puzzles().stream()
                .filter(result -> result.won() && result.opponent().equals(level))
                .count();
    }

    private static Skill skill(Choice<Lesson> lesson, Progress recorded) {
        List<Result> met = Progress.latest(
                recorded.rated().stream()
                        .filter(result ->
                                result.grading().orElseThrow().techniques().contains(lesson.value()))
                        .toList(),
                LATEST);
        return new Skill(
                lesson.value(),
                Words.of("lesson.title", lesson.value()),
                met.stream().mapToInt(result -> result.isClean() ? 1 : 0).average(),
                met.isEmpty()
                        ? (lesson.selected() ? Words.text("today.learnt") : "")
                        : Words.text(
                                "today.some",
                                met.stream().filter(Result::isClean).count(),
                                met.size()),
                !lesson.value().isPuzzle() || (met.isEmpty() && !lesson.selected()));
    }
}
