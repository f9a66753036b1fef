package mastermind.window.kind;

import mastermind.game.Game;
import mastermind.window.parts.CardWriter;
import mastermind.window.parts.Shared;

/**
 * This page asks before a command that costs something. Enter and Escape both decline, so that no key that is already
 * on its way can accept.
 */
final class Question extends CardWriter {
    private final Game asked;
    private final String command;
    private final String question;
    private final Runnable action;

    /** {@code command} is the key of the button that accepts. */
    Question(Shared shared, String command, String question, Runnable action) {
        super(shared, "question");
        this.command = command;
        this.question = question;
        this.action = action;
        asked = game;
    }

    @Override
    protected void write() {
        if (game.equals(asked)) {
            title(command);
            closedBy(navigation::close);
            add(question);
            foot.add(main("ask.no", navigation::close));
            foot.add(button(command, () -> {
                navigation.close();
                action.run();
            }));
        }
    }
}
