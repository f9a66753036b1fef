package mastermind.presenter.panel;

import mastermind.session.BackgroundAnalysis;
import mastermind.session.ComputerPlayer;
import mastermind.session.analysis.Findings;
import mastermind.watch.Watched;

/** Says whether a search is running, and stops or resumes it. */
public final class StatusPresenter {
    /** The share says roughly how much of the work is done, from 0 to 1. */
    public record State(boolean working, boolean stopped, double share) {
        static State of(Findings.Progress progress, double share) {
            return new State(progress == Findings.Progress.WORKING, progress == Findings.Progress.STOPPED, share);
        }
    }

    public final Watched<State> state;

    private final BackgroundAnalysis analysis;
    private final ComputerPlayer computer;

    public StatusPresenter(BackgroundAnalysis analysis, ComputerPlayer computer) {
        this.analysis = analysis;
        this.computer = computer;
        state = analysis.moments.combine(computer.progress(), StatusPresenter::view);
    }

    public void cancel() {
        analysis.stop();
        computer.stop();
    }

    public void resume() {
        analysis.restart();
        computer.restart();
    }

    /** While hints are hidden their progress is hidden too, since a quick search would show that few codes are left. */
    private static State view(BackgroundAnalysis.Moment now, Findings.Progress computer) {
        return computer == Findings.Progress.DONE && now.session().showsHelp()
                ? State.of(now.findings().progress(), now.findings().share())
                : State.of(computer, 0);
    }
}
