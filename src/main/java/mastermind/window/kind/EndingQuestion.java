package mastermind.window.kind;

import mastermind.game.Ending;
import mastermind.game.Game;
import mastermind.window.parts.CardWriter;
import mastermind.window.parts.Shared;

/**
 * This page asks before a command ends the game. Enter and Escape both keep the game, so that no key that is already on
 * its way can end it.
 */
final class EndingQuestion extends CardWriter {
    private final Game asked;
    private final String command;
    private final String question;
    private final Ending ending;

    /** {@code command} is the key of the button that ends the game. */
    EndingQuestion(Shared shared, String command, String question, Ending ending) {
        super(shared, "question");
        this.command = command;
        this.question = question;
        this.ending = ending;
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
                session.play(game.declare(ending));
            }));
        }
    }
}
