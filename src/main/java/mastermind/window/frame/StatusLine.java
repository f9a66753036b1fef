package mastermind.window.frame;

import mastermind.session.analysis.Findings;
import mastermind.window.parts.CardWriter;
import mastermind.window.parts.Part;
import mastermind.window.parts.Shared;

/** This writes the last remark, and after it a way to stop a search that lasts or to resume one. */
final class StatusLine extends CardWriter {
    StatusLine(Shared shared) {
        super(shared, "status");
    }

    @Override
    protected void write() {
        body.add(new Part.Text(shared.notices().remark.get(), "remark"));
        Findings.Status computer = shared.computer().status().get();
        // While hints are hidden their progress is hidden too, since a quick search would show that few codes are left.
        Findings.Status status = computer == Findings.Status.DONE && now.showsHelp() ? findings.status() : computer;
        if (status == Findings.Status.WORKING) {
            foot.add(button("status.cancel", () -> {
                shared.analysis().stop();
                shared.computer().stop();
            }));
        } else if (status == Findings.Status.STOPPED) {
            foot.add(button("status.resume", () -> {
                shared.analysis().restart();
                shared.computer().restart();
            }));
        }
    }
}
