package mastermind.presenter;

import java.util.Arrays;
import java.util.Random;
import mastermind.game.Mode;
import mastermind.presenter.board.DraftPresenter;
import mastermind.presenter.board.EntryPresenter;
import mastermind.presenter.board.RowsPresenter;
import mastermind.presenter.menu.ExportPresenter;
import mastermind.presenter.menu.ImportPresenter;
import mastermind.presenter.menu.Preferences;
import mastermind.presenter.menu.SaveFiles;
import mastermind.presenter.menu.SettingsPresenter;
import mastermind.presenter.menu.SetupPresenter;
import mastermind.presenter.menu.StatisticsPresenter;
import mastermind.presenter.menu.StatusPresenter;
import mastermind.presenter.panel.ExplanationPresenter;
import mastermind.presenter.panel.HintPresenter;
import mastermind.presenter.panel.VerdictPresenter;
import mastermind.presenter.state.Notices;
import mastermind.presenter.table.Analyst;
import mastermind.presenter.table.ComputerPlayer;
import mastermind.presenter.table.Dealer;
import mastermind.presenter.table.Keeper;
import mastermind.presenter.table.Memory;
import mastermind.presenter.table.Table;
import mastermind.presenter.work.LatestJob;
import mastermind.presenter.work.Services;
import mastermind.store.Settings;
import mastermind.store.Store;

/** The presenters of one window, wired by hand to one table. The games in the store come back here. */
public final class Presenters {
    public final Notices notices;
    public final DraftPresenter draft;
    public final EntryPresenter entry;
    public final RowsPresenter rows;
    public final VerdictPresenter verdict;
    public final HintPresenter hints;
    public final ExplanationPresenter explanation;
    public final SetupPresenter setup;
    public final SettingsPresenter settings;
    public final ImportPresenter imports;
    public final ExportPresenter exports;
    public final StatisticsPresenter statistics;
    public final StatusPresenter status;

    public Presenters(Store store, Services services, Notices notices, Random random) {
        this.notices = notices;
        Settings stored = store.settings();
        Dealer dealer = new Dealer(random);
        Table table = new Table(
                Arrays.stream(Mode.Kind.values())
                        .map(kind -> store.game(kind)
                                .filter(saved -> saved.game().mode().kind() == kind)
                                .orElseGet(() -> dealer.first(kind)))
                        .toList(),
                stored.mode());
        Memory memory = new Memory();
        Analyst analyst = new Analyst(table, memory, services.background(), notices);
        ComputerPlayer computer = new ComputerPlayer(table, memory, services.background(), notices);
        Preferences preferences = new Preferences(stored, store, services.disk());
        SaveFiles files = new SaveFiles(preferences);
        new Keeper(store, services.disk()).follow(table);
        table.state.watch(state -> notices.remark.set(""));

        draft = new DraftPresenter(table);
        entry = new EntryPresenter(table, analyst, new LatestJob(services.background(), notices::unexpected));
        rows = new RowsPresenter(table, analyst);
        verdict = new VerdictPresenter(table, analyst, dealer);
        hints = new HintPresenter(analyst);
        explanation = new ExplanationPresenter(table, analyst, notices, services.clipboard());
        setup = new SetupPresenter(table, dealer, notices);
        settings = new SettingsPresenter(preferences, table);
        imports = new ImportPresenter(table, files, notices, new LatestJob(services.background(), notices::unexpected));
        exports = new ExportPresenter(table, files, notices, services);
        statistics = new StatisticsPresenter(store, services);
        status = new StatusPresenter(table, analyst, computer);
    }
}
