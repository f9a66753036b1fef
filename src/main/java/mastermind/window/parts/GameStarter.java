package mastermind.window.parts;

import java.time.Clock;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.game.Daily;
import mastermind.game.Game;
import mastermind.game.GameKey;
import mastermind.game.Lesson;
import mastermind.game.Match;
import mastermind.game.Origin;
import mastermind.game.Progress;
import mastermind.game.Result;
import mastermind.game.SavedGame;
import mastermind.notation.save.Challenge;
import mastermind.session.Session;
import mastermind.store.Store;
import mastermind.watch.Watched;
import mastermind.wording.Words;

/**
 * This class is the one door to another game. It starts a game or goes back to one, and tells the player what became of
 * the game that was left.
 */
public final class GameStarter {
    /** Time zones differ by up to 26 hours, so a friend's date may be two days from the player's. */
    private static final int MOST_DAYS_APART = 2;

    private final Session session;
    private final Navigation navigation;
    private final Store store;
    private final Watched<Progress> progress;
    private final Notices notices;
    private final Clock clock;

    GameStarter(
            Session session,
            Navigation navigation,
            Store store,
            Watched<Progress> progress,
            Notices notices,
            Clock clock) {
        this.navigation = navigation;
        this.store = store;
        this.clock = clock;
        this.session = session;
        this.progress = progress;
        this.notices = notices;
    }

    /** Brings the game that is kept under this key to the front. */
    public void goTo(GameKey key) {
        session.bringToFront(key);
        navigation.showGame();
    }

    /** Starts a game, with a remark about it that may be empty. */
    public void start(SavedGame next, String remark) {
        if (next.game().origin().match().isPresent()
                && session.kept(GameKey.MATCH)
                        .filter(kept -> Match.isBehind(next.game(), kept.game()))
                        .isPresent()) {
            goTo(GameKey.MATCH);
            notices.remark(Words.text("match.noWayBack"));
            return;
        }
        boolean leavesMatch = next.game().origin().match().isEmpty()
                && Match.after(session.game()).filter(match -> !match.isOver()).isPresent();
        Progress before = progress.get();
        String fate = session.start(counted(next, before))
                .filter(left -> !left.game().isOver()
                        && !left.game().rows().isEmpty()
                        && left.game().origin().match().isEmpty())
                .map(left -> Words.text(
                        Result.of(left).isPresent()
                                        && !before.hasFinished(left.game().origin())
                                ? "notice.leftUnfinished"
                                : "notice.newGame"))
                .orElse("");
        navigation.showGame();
        notices.remark(Words.sentences(remark, leavesMatch ? Words.text("match.kept") : "", fate));
    }

    /**
     * A game that arrives finished and has no record was played by somebody else. It is not counted, but a daily's
     * secret has now been seen.
     */
    private static SavedGame counted(SavedGame next, Progress progress) {
        Game game = next.game();
        boolean foreign = game.isOver() && Result.of(next).isPresent() && !progress.hasFinished(game.origin());
        return foreign && game.origin().daily().isEmpty()
                ? new SavedGame(
                        game.from(Origin.uncounted()),
                        next.draft(),
                        next.notes(),
                        next.aided(),
                        next.wrongAnswers(),
                        next.friendsResult())
                : next.aidedIf(foreign || progress.showsAid(game));
    }

    /**
     * Starts the game that follows the one in front. If it would replace a game that is under way and out of sight,
     * that game goes on instead.
     */
    public void startAnother(SavedGame next) {
        GameKey key = GameKey.of(next.game());
        if (!key.equals(GameKey.of(session.game()))
                && session.kept(key)
                        .filter(kept -> kept.isBegun() && !kept.game().isOver())
                        .isPresent()) {
            goTo(key);
            notices.remark(Words.text("notice.gameGoesOn"));
        } else {
            start(next, "");
        }
    }

    /** Returns whether its day has begun in some time zone. */
    public boolean hasCome(Daily daily) {
        return !daily.day().isAfter(LocalDate.now(clock).plusDays(MOST_DAYS_APART))
                && daily.day().toEpochDay() >= 0;
    }

    /**
     * Returns the daily that this challenge stands for, among the one in front and those that are today's in some time
     * zone.
     */
    public Optional<Daily> dailyOf(Optional<String> challenge) {
        Stream<Daily> current = IntStream.rangeClosed(-MOST_DAYS_APART, MOST_DAYS_APART)
                .mapToObj(LocalDate.now(clock)::plusDays)
                .flatMap(day -> Stream.of(Daily.Kind.values()).map(kind -> new Daily(kind, day)));
        return Stream.concat(session.game().origin().daily().stream(), current)
                .filter(daily -> Challenge.of(session.kept(daily.ownKey().orElseThrow())
                                .map(SavedGame::game)
                                .orElseGet(daily::game))
                        .equals(challenge))
                .findFirst();
    }

    /**
     * Goes back to the daily if it is begun, in this window or in another. One that was finished elsewhere can be
     * played again only for practice.
     */
    public void startDaily(Daily day) {
        Daily daily = day.beingLate(day.day().isBefore(LocalDate.now(clock)));
        GameKey key = daily.ownKey().orElseThrow();
        Predicate<SavedGame> goesOn = kept -> kept.isBegun()
                || kept.game().isOver()
                || (kept.game().origin().equals(daily)
                        && store.gamesOfOtherWindows(key).stream().noneMatch(SavedGame::isBegun));
        if (session.kept(key).filter(goesOn).isPresent()) {
            goTo(key);
            return;
        }
        Game game = daily.game();
        boolean finished = progress.get().hasFinished(daily);
        SavedGame begun = store.gamesOfOtherWindows(key).stream()
                .filter(other -> other.isBegun() && !finished)
                .max(Comparator.comparingInt(other -> other.game().rows().size()))
                .orElse(new SavedGame(game));
        start(begun.aidedIf(finished), remarkOn(begun, finished));
    }

    private String remarkOn(SavedGame daily, boolean finished) {
        Daily day = daily.game().origin().daily().orElseThrow();
        if (finished) {
            return Words.text("daily.practice");
        }
        if (progress.get().showsAid(daily.game())) {
            return Words.text("daily.again");
        }
        if (daily.isBegun()) {
            return Words.text("daily.otherWindow");
        }
        if (day.day().isAfter(LocalDate.now(clock))) {
            return Words.text("daily.early");
        }
        return day.late() ? Words.text("daily.late") : "";
    }

    /** A lesson that is under way goes on, with its notes. */
    public void startLesson(Lesson lesson) {
        GameKey key = lesson.ownKey().orElseThrow();
        boolean leavesAGame = session.game().origin().lesson().isEmpty()
                && session.state.get().saved().isBegun();
        if (session.kept(key)
                .filter(kept ->
                        kept.game().origin().equals(lesson) && !kept.game().isOver())
                .isPresent()) {
            goTo(key);
        } else {
            start(new SavedGame(lesson.game()), leavesAGame ? Words.text("learn.gameIsKept") : "");
        }
    }
}
