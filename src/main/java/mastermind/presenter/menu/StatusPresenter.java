package mastermind.presenter.menu;

import mastermind.presenter.state.Watched;
import mastermind.presenter.table.Analyst;
import mastermind.presenter.table.ComputerPlayer;
import mastermind.presenter.table.Findings;
import mastermind.presenter.table.Rung;
import mastermind.presenter.table.Table;

/** Says whether a search is running, and stops or resumes it. */
public final class StatusPresenter {
    public final Watched<Findings.Progress> state = new Watched<>(Findings.Progress.DONE);

    /** Roughly how much of the work is done, from 0 to 1. */
    public final Watched<Double> share = new Watched<>(0.0);

    private final Table table;
    private final Analyst analyst;
    private final ComputerPlayer computer;

    public StatusPresenter(Table table, Analyst analyst, ComputerPlayer computer) {
        this.table = table;
        this.analyst = analyst;
        this.computer = computer;
        analyst.watch(this::refresh);
        computer.progress.watch(progress -> refresh());
    }

    public void cancel() {
        analyst.stop();
        computer.stop();
    }

    public void resume() {
        analyst.restart();
        computer.restart();
    }

    /** How long hidden hints take could itself be a hint, so that work is not shown. */
    private void refresh() {
        Findings findings = analyst.findings();
        if (computer.progress.get() != Findings.Progress.DONE) {
            share.set(0.0);
            state.set(computer.progress.get());
        } else {
            share.set(findings.share());
            state.set(table.state.get().shows(Rung.COUNT) ? findings.progress() : Findings.Progress.DONE);
        }
    }
}
