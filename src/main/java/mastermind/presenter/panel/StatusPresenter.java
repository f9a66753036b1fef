package mastermind.presenter.panel;

import mastermind.session.BackgroundAnalysis;
import mastermind.session.ComputerPlayer;
import mastermind.session.HintLevel;
import mastermind.session.Session;
import mastermind.session.analysis.Findings;
import mastermind.watch.Watched;

/** Says whether a search is running, and stops or resumes it. */
public final class StatusPresenter {
    public final Watched<Findings.Progress> state = new Watched<>(Findings.Progress.DONE);

    /** Roughly how much of the work is done, from 0 to 1. */
    public final Watched<Double> share = new Watched<>(0.0);

    private final Session session;
    private final BackgroundAnalysis analysis;
    private final ComputerPlayer computer;

    public StatusPresenter(Session session, BackgroundAnalysis analysis, ComputerPlayer computer) {
        this.session = session;
        this.analysis = analysis;
        this.computer = computer;
        analysis.watch(this::refresh);
        computer.progress.watch(progress -> refresh());
    }

    public void cancel() {
        analysis.stop();
        computer.stop();
    }

    public void resume() {
        analysis.restart();
        computer.restart();
    }

    /** How long hidden hints take could itself be a hint, so that work is not shown. */
    private void refresh() {
        Findings findings = analysis.findings();
        if (computer.progress.get() != Findings.Progress.DONE) {
            share.set(0.0);
            state.set(computer.progress.get());
        } else {
            share.set(findings.share());
            state.set(session.state.get().shows(HintLevel.COUNT) ? findings.progress() : Findings.Progress.DONE);
        }
    }
}
