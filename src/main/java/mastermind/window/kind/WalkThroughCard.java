package mastermind.window.kind;

import mastermind.window.parts.CardWriter;
import mastermind.window.parts.Shared;

/** This card offers the steps of a finished puzzle, in the place of the notes. */
final class WalkThroughCard extends CardWriter {
    WalkThroughCard(Shared shared) {
        super(shared, "walk-through");
    }

    @Override
    protected void write() {
        tall = true;
        title("walk.title");
        say("walk.offer");
        body.add(button("command.walkThrough", shared.hints()::walkThrough));
    }
}
