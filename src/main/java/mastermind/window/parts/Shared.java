package mastermind.window.parts;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import mastermind.analysis.AnalysisCache;
import mastermind.game.Game;
import mastermind.game.GameKey;
import mastermind.game.Progress;
import mastermind.session.Autosave;
import mastermind.session.BackgroundAnalysis;
import mastermind.session.ComputerPlayer;
import mastermind.session.Hints;
import mastermind.session.NewGames;
import mastermind.session.NextPuzzles;
import mastermind.session.Preferences;
import mastermind.session.Recorder;
import mastermind.session.Session;
import mastermind.session.StoredGames;
import mastermind.session.work.LatestJob;
import mastermind.session.work.Services;
import mastermind.session.work.SideSearch;
import mastermind.store.Settings;
import mastermind.store.Store;

/** This record holds what all the presenters and cards of one window share. */
public record Shared(
        Session session,
        BackgroundAnalysis analysis,
        ComputerPlayer computer,
        AnalysisCache cache,
        Hints hints,
        Recorder recorder,
        Preferences preferences,
        NewGames newGames,
        GameStarter starter,
        Navigation navigation,
        Notices notices,
        Services services) {
    /**
     * Opens the stored games, and starts all that follows the session: the analysis, the computer's moves, and storing.
     */
    public static Shared open(Store store, Settings stored, Services services, Notices notices, Random random) {
        Supplier<LatestJob> jobs = () -> new LatestJob(services.background(), notices::unexpected);
        NewGames newGames = new NewGames(random);
        Session session = StoredGames.open(store, stored, newGames, services.disk());
        Preferences preferences = new Preferences(stored, store, services.disk());
        preferences.settings().map(Settings::makerMaySlip).watch(session::allowForSlips);
        AnalysisCache cache = new AnalysisCache();
        var analysis = new BackgroundAnalysis(session, preferences, cache, services.background(), notices::unexpected);
        var computer = new ComputerPlayer(session, cache, services.background(), notices::unexpected);
        new Autosave(store, services.disk()).follow(session);
        session.state.watch(now -> {
            notices.remark("");
            preferences.change(settings ->
                    settings.withFront(now.game().mode(), now.game().origin().ownKey()));
            now.game()
                    .origin()
                    .lesson()
                    .filter(lesson -> now.game().isWon())
                    .ifPresent(lesson -> preferences.change(settings -> settings.withLearnt(lesson)));
        });
        session.watchLeft(left -> Optional.of(left.game())
                .filter(Game::isFairAssistGame)
                .ifPresent(game -> preferences.change(
                        settings -> settings.withOpponentGame(Game.copiedFrom(game.position(), game.pegSet())))));
        Recorder recorder = new Recorder(session, store, services, cache, jobs.get());
        NextPuzzles.prepare(session, recorder.progress, newGames, jobs.get());
        Navigation navigation = new Navigation(session);
        List.of(
                        analysis.moments,
                        computer.status(),
                        recorder.progress,
                        preferences.settings(),
                        notices.remark,
                        notices.problems)
                .forEach(each -> each.onChange(navigation::changed));
        return new Shared(
                session,
                analysis,
                computer,
                cache,
                new Hints(session, analysis, new SideSearch<>(jobs.get(), navigation::changed)),
                recorder,
                preferences,
                newGames,
                new GameStarter(session, navigation, store, recorder.progress, notices, services.clock()),
                navigation,
                notices,
                services);
    }

    public Progress progress() {
        return recorder.progress.get();
    }

    public Settings settings() {
        return preferences.settings().get();
    }

    public LocalDate today() {
        return LocalDate.now(services.clock());
    }

    /** Returns a new place for background work, in which each job replaces the one before it. */
    public LatestJob newJob() {
        return new LatestJob(services.background(), notices::unexpected);
    }

    /**
     * Returns the ordinary game of the mode in front. A daily, a lesson or a match does not have the board that the
     * player chose.
     */
    public Game ordinaryGame() {
        return session.kept(GameKey.of(session.game().mode())).orElseThrow().game();
    }

    /** Puts the text on the clipboard, and tells the player. */
    public void copy(String text, String remark) {
        services.clipboard().accept(text);
        notices.remark(remark);
    }
}
