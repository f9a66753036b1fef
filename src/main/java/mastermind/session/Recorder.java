package mastermind.session;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import mastermind.analysis.AnalysisCache;
import mastermind.game.Daily;
import mastermind.game.Game;
import mastermind.game.GameKey;
import mastermind.game.Progress;
import mastermind.game.Result;
import mastermind.game.SavedGame;
import mastermind.notation.save.Challenge;
import mastermind.rules.Position;
import mastermind.session.work.LatestJob;
import mastermind.session.work.Services;
import mastermind.store.Store;
import mastermind.watch.Variable;
import mastermind.watch.Watched;

/**
 * This class records each game and puzzle when it is decided or left, and keeps the records at hand. At each start it
 * adds any record that a stored game calls for and the statistics lack.
 */
public final class Recorder {
    private final Variable<Progress> recorded = new Variable<>(Progress.NONE);

    public final Watched<Progress> progress = recorded;

    private final Store store;
    private final Services services;
    private SessionState previous;

    public Recorder(Session session, Store store, Services services, AnalysisCache cache, LatestJob grading) {
        this.store = store;
        this.services = services;
        previous = session.state.get();
        session.state.watch(this::changed);
        session.watchLeft(saved -> {
            if (!saved.game().isOver()) {
                record(saved);
            }
        });
        // Games are graded one at a time. A record holds its rows until it is graded, so an exit only postpones the
        // grading.
        progress.map(now -> now.all().stream()
                        .filter(result -> !result.ungraded().isEmpty())
                        .findFirst())
                .watch(next -> next.ifPresent(result -> grading.search(
                        budget -> cache.guessesLost(
                                new Position(result.rules(), result.ungraded()), result.opponent(), budget),
                        lost -> afterWriting(() -> store.record(result.withLost(lost))))));
        afterWriting(this::catchUp);
    }

    /** Reads the records again, since another window may have added to them. */
    public void reload() {
        afterWriting(() -> {});
    }

    private void changed(SessionState now) {
        boolean news = previous.serial() == now.serial()
                && now.saved().isDecided()
                && !previous.game().isOver()
                && !Result.of(previous.saved()).equals(Result.of(now.saved()));
        previous = now;
        if (news) {
            record(now.saved());
        }
    }

    private void record(SavedGame saved) {
        if (Result.of(saved).isPresent()) {
            afterWriting(() -> write(saved, store.gamesOfOtherWindows(GameKey.of(saved.game())), store.progress()));
        }
    }

    /**
     * Writes the records that the stored games lack. The program may have been killed between storing a game and its
     * record, or the statistics may have been damaged or read-only.
     */
    private void catchUp() {
        Progress known = store.progress();
        List<SavedGame> stored = store.gamesExcept(known.all().stream()
                .filter(Result::finished)
                .flatMap(result -> Daily.withId(result.id()).flatMap(Daily::ownKey).stream())
                .collect(Collectors.toSet()));
        for (SavedGame saved : stored) {
            if (saved.isDecided()) {
                GameKey key = GameKey.of(saved.game());
                write(
                        saved,
                        stored.stream()
                                .filter(other -> GameKey.of(other.game()).equals(key))
                                .toList(),
                        known);
            }
        }
    }

    /**
     * Writes the record of a game, unless that would change nothing. The game counts as helped if the player has learnt
     * about its secret in another window, or under another record.
     */
    private void write(SavedGame saved, List<SavedGame> elsewhere, Progress known) {
        Game game = saved.game();
        String challenge = Challenge.of(game).orElse("");
        boolean seenElsewhere = elsewhere.stream()
                .anyMatch(
                        twin -> Challenge.of(twin.game()).equals(Optional.of(challenge)) && twin.tellsMoreThan(saved));
        Result.of(saved.aidedIf(seenElsewhere || known.showsAid(game) || known.hasPuzzleElsewhere(game, challenge)))
                .map(result -> result.withChallenge(challenge))
                .filter(result -> known.resultOf(game.origin())
                        .filter(old -> old.updatedBy(result).equals(old))
                        .isEmpty())
                .ifPresent(store::record);
    }

    private void afterWriting(Runnable write) {
        services.disk().execute(() -> {
            write.run();
            Progress all = store.progress();
            services.foreground().execute(() -> recorded.set(all));
        });
    }
}
