package mastermind.window.today;

import mastermind.window.parts.CardWriter;
import mastermind.window.parts.Shared;

/** This card offers the tutorial at the very first launch, until the player answers or plays a row. */
public final class WelcomeCard extends CardWriter {
    private boolean offered;

    public WelcomeCard(Shared shared, boolean firstLaunch) {
        super(shared, "welcome");
        offered = firstLaunch;
        session.state.map(state -> state.game().rows()).onChange(() -> offered = false);
    }

    @Override
    protected void write() {
        if (offered) {
            title("learn.offerTitle");
            say("learn.offer");
            closedBy(() -> offered = false);
            foot.add(button("learn.accept", () -> navigation.open(new TutorialPage(shared))));
        }
    }
}
