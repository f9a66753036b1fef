package mastermind.presenter;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Supplier;
import mastermind.game.Game;
import mastermind.game.GameKey;
import mastermind.game.Mode;
import mastermind.game.Progress;
import mastermind.game.SavedGame;
import mastermind.game.Turn;
import mastermind.presenter.board.DraftPresenter;
import mastermind.presenter.board.EntryPresenter;
import mastermind.presenter.board.FactsPresenter;
import mastermind.presenter.board.NotesPresenter;
import mastermind.presenter.board.RowsPresenter;
import mastermind.presenter.files.ChallengeOpener;
import mastermind.presenter.files.ChallengePresenter;
import mastermind.presenter.files.ExportPresenter;
import mastermind.presenter.files.ImportPresenter;
import mastermind.presenter.files.PositionList;
import mastermind.presenter.panel.Card;
import mastermind.presenter.panel.ExplanationPresenter;
import mastermind.presenter.panel.HintPresenter;
import mastermind.presenter.panel.LearnPresenter;
import mastermind.presenter.panel.LieQuestionPresenter;
import mastermind.presenter.panel.OverviewPresenter;
import mastermind.presenter.panel.PlayOnPresenter;
import mastermind.presenter.panel.RatingPresenter;
import mastermind.presenter.panel.RepairPresenter;
import mastermind.presenter.panel.ReviewPresenter;
import mastermind.presenter.panel.SolverPresenter;
import mastermind.presenter.panel.StatusPresenter;
import mastermind.presenter.panel.TabsPresenter;
import mastermind.presenter.panel.VerdictPresenter;
import mastermind.presenter.progress.DailyPresenter;
import mastermind.presenter.progress.LadderPresenter;
import mastermind.presenter.progress.ResultPresenter;
import mastermind.presenter.progress.StatisticsPresenter;
import mastermind.presenter.progress.TodayPresenter;
import mastermind.presenter.setup.MatchPresenter;
import mastermind.presenter.setup.PegSetPresenter;
import mastermind.presenter.setup.SettingsPresenter;
import mastermind.presenter.setup.SetupPresenter;
import mastermind.presenter.state.GameStarter;
import mastermind.presenter.state.Notices;
import mastermind.presenter.state.Palette;
import mastermind.presenter.state.Spotlight;
import mastermind.rules.Rules;
import mastermind.session.Autosave;
import mastermind.session.BackgroundAnalysis;
import mastermind.session.ComputerPlayer;
import mastermind.session.Hints;
import mastermind.session.NewGames;
import mastermind.session.NextPuzzles;
import mastermind.session.Preferences;
import mastermind.session.Recorder;
import mastermind.session.SaveFiles;
import mastermind.session.Session;
import mastermind.session.SessionState;
import mastermind.session.analysis.AnalysisCache;
import mastermind.session.work.LatestJob;
import mastermind.session.work.Services;
import mastermind.store.Settings;
import mastermind.store.Store;
import mastermind.watch.Watched;

/** The presenters of one window, wired by hand to one session. The games in the store come back here. */
public final class Presenters {
    private static final int GAMES_WITH_THE_LEGEND = 2;

    public final Notices notices;
    public final DraftPresenter draft;
    public final EntryPresenter entry;
    public final RowsPresenter rows;
    public final NotesPresenter notes;
    public final FactsPresenter facts;
    public final VerdictPresenter verdict;
    public final HintPresenter hints;
    public final SolverPresenter solver;
    public final RatingPresenter rating;
    public final ExplanationPresenter explanation;
    public final RepairPresenter repairs;
    public final PlayOnPresenter playOn;
    public final LieQuestionPresenter lieQuestion;
    public final ReviewPresenter review;
    public final OverviewPresenter overview;
    public final SetupPresenter setup;
    public final PegSetPresenter pegSets;
    public final SettingsPresenter settings;
    public final ImportPresenter imports;
    public final PositionList positions;
    public final ExportPresenter exports;
    public final StatisticsPresenter statistics;
    public final StatusPresenter status;
    public final TabsPresenter tabs;
    public final TodayPresenter today;
    public final DailyPresenter daily;
    public final LadderPresenter ladder;
    public final ResultPresenter result;
    public final LearnPresenter learn;
    public final MatchPresenter match;
    public final ChallengePresenter challenges;

    /** The card that the panel shows. */
    public final Watched<Card> card;

    /** What a warning speaks of, or else the card, and what the notes have crossed out. */
    public final Watched<Spotlight> spotlight;

    /** Changes whenever another game, or another board, comes to the front. */
    public final Watched<?> gameInFront;

    public Presenters(Store store, Services services, Notices notices, Random random, Consumer<Settings> onSettings) {
        this.notices = notices;
        boolean firstLaunch = store.isUnused();
        Settings stored = store.settings();
        onSettings.accept(stored);
        NewGames newGames = new NewGames(random);
        Session session = sessionIn(store, stored, newGames, services);
        Preferences preferences = new Preferences(stored, store, services.disk());
        preferences.settings().map(Settings::makerMaySlip).watch(session::allowForSlips);
        AnalysisCache cache = new AnalysisCache();
        var analysis = new BackgroundAnalysis(session, cache, services.background(), notices::unexpected);
        ComputerPlayer computer = new ComputerPlayer(session, cache, services.background(), notices::unexpected);

        Supplier<LatestJob> jobs = () -> new LatestJob(services.background(), notices::unexpected);
        SaveFiles files = new SaveFiles(preferences);
        new Autosave(store, services.disk()).follow(session);
        session.state.watch(state -> notices.remark(""));

        draft = new DraftPresenter(session);
        entry = new EntryPresenter(session, analysis, jobs.get());
        rows = new RowsPresenter(session, analysis);
        notes = new NotesPresenter(session);
        facts = new FactsPresenter(session);
        Hints help = new Hints(session, analysis, jobs.get());
        Recorder recorder = new Recorder(session, store, services, cache, jobs.get());
        NextPuzzles.prepare(session, recorder.progress, newGames, jobs.get());
        GameStarter starter = new GameStarter(session, newGames, store, recorder.progress, notices, services.clock());
        verdict = new VerdictPresenter(session, analysis, help, starter, recorder.progress);
        hints = new HintPresenter(help);
        solver = new SolverPresenter(analysis, cache, jobs.get());
        rating = new RatingPresenter(analysis, cache, jobs.get());
        explanation = new ExplanationPresenter(session, analysis, notices, services.clipboard());
        repairs = new RepairPresenter(session, analysis);
        playOn = new PlayOnPresenter(analysis);
        lieQuestion = new LieQuestionPresenter(session);
        review = new ReviewPresenter(analysis);
        overview = new OverviewPresenter(analysis, help);
        pegSets = new PegSetPresenter(session, preferences, starter, notices);

        setup = new SetupPresenter(session, newGames, starter, notices);
        settings = new SettingsPresenter(preferences, session);
        result = new ResultPresenter(session, recorder.progress, notices, services.clipboard());
        challenges = new ChallengePresenter(session, preferences, notices, services.clipboard());
        match = new MatchPresenter(session, newGames, starter);
        ChallengeOpener opener = new ChallengeOpener(session, recorder.progress, starter, preferences, notices);
        positions = new PositionList(session, starter, notices, services.clipboard(), jobs);
        imports = new ImportPresenter(session, files, starter, notices, opener, positions, preferences, jobs.get());
        exports = new ExportPresenter(session, files, notices, services);
        statistics = new StatisticsPresenter(recorder);
        learn = new LearnPresenter(session, preferences, starter, firstLaunch);
        today = new TodayPresenter(session, recorder);
        daily = new DailyPresenter(session, recorder.progress, starter, services.clock(), today.shown);
        ladder = new LadderPresenter(session, recorder.progress, newGames, starter, learn.lessons, today.shown);
        tabs = new TabsPresenter(analysis, positions.state.map(Optional::isPresent));
        status = new StatusPresenter(analysis, computer);
        card = firstOf(session.state.map(SessionState::game).combine(recorder.progress, Presenters::guide));
        spotlight = spotlight();
        gameInFront = session.state.map(Presenters::identity);
    }

    /** A daily or a lesson that an earlier release kept as the game of its mode moves to its own file, and stays in front. */
    private static Session sessionIn(Store store, Settings stored, NewGames newGames, Services services) {
        Mode last = stored.mode();
        List<SavedGame> games = new ArrayList<>();
        GameKey front = GameKey.of(last);
        for (Mode mode : Mode.values()) {
            Optional<SavedGame> read =
                    store.game(mode).filter(saved -> saved.game().mode() == mode);
            Optional<GameKey> own = read.flatMap(saved -> saved.game().origin().ownKey());
            if (own.isPresent() && store.game(own.get()).isEmpty()) {
                games.add(read.orElseThrow());
                services.disk().execute(() -> store.keep(read.orElseThrow()));
                front = mode == last ? own.get() : front;
            }
            games.add(read.filter(saved -> own.isEmpty()).orElseGet(() -> newGames.first(mode)));
        }
        Session session = new Session(games, front, store::game);
        stored.front()
                .filter(key -> session.kept(key)
                        .filter(kept -> !kept.game().isOver() || key.equals(GameKey.MATCH))
                        .isPresent())
                .ifPresent(session::bringToFront);
        return session;
    }

    private static List<?> identity(SessionState state) {
        return List.of(state.serial(), state.game().rules());
    }

    private Watched<Spotlight> spotlight() {
        return entry.spotlight
                .combine(card, (warned, shown) -> warned.orElse(shown.spotlight()))
                .combine(notes.crossedOut, Spotlight::fading);
    }

    /** The first card that has something to say, or else the last resort. */
    private Watched<Card> firstOf(Watched<Card> lastResort) {
        List<Watched<? extends Optional<? extends Card>>> preferred = List.of(
                explanation.state,
                hints.state,
                rating.state,
                lieQuestion.state,
                review.state,
                repairs.state.map(shown -> Optional.of(shown).filter(state -> !state.isEmpty())),
                solver.guesses,
                learn.state);
        Watched<Card> chosen = lastResort;
        for (int at = preferred.size() - 1; at >= 0; at--) {
            chosen = preferred.get(at).combine(chosen, (first, other) -> first.isPresent() ? first.get() : other);
        }
        return chosen;
    }

    /** The legend goes once the player has finished a few games whose key pegs mean the same. */
    private static Card guide(Game game, Progress progress) {
        Rules rules = game.rules();
        long alike = progress.all().stream()
                .filter(result -> result.finished()
                        && result.rules().feedback() == rules.feedback()
                        && result.rules().scoring() == rules.scoring())
                .count();
        return alike < GAMES_WITH_THE_LEGEND && (game.origin().match().isEmpty() || game.turn() == Turn.PLAYER_GUESSES)
                ? new Card.Guide(Palette.of(game).words(), rules, !game.maker().isPerson())
                : new Card.None();
    }
}
