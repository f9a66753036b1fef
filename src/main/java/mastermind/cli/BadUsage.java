package mastermind.cli;

import java.util.List;
import mastermind.game.Game;
import mastermind.notation.paste.CodeReader;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Spelling;
import mastermind.rules.Code;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;
import mastermind.strategy.Strategy;
import mastermind.wording.InputWords;
import mastermind.wording.Names;
import mastermind.wording.Words;

/**
 * This is thrown for bad input or bad usage, with a message that is ready to print. It ends the command with
 * {@link ExitStatus#BAD_INPUT}.
 */
final class BadUsage extends RuntimeException {
    /** These lines follow the message as they are, so that they can be copied into the text. */
    final List<String> headersToComplete;

    BadUsage(String message) {
        this(message, List.of());
    }

    private BadUsage(String message, List<String> headersToComplete) {
        super(message, null, false, false);
        this.headersToComplete = headersToComplete;
    }

    static void unlessSuits(Strategy strategy, Rules rules) {
        if (strategy == Strategy.OPTIMAL && rules.feedback() != FeedbackKind.WHOLE) {
            throw new BadUsage(Words.text("cli.optimalNeedsWhole"));
        }
        if (strategy == Strategy.OPTIMAL && rules.scoring() == Scoring.UNKNOWN) {
            throw new BadUsage(Words.text("cli.optimalNeedsScoring"));
        }
        if (!strategy.suits(rules)) {
            String limit = Words.text(
                    "cli.listLimit",
                    strategy == Strategy.OPTIMAL ? Strategy.MOST_CODES_FOR_OPTIMAL : Strategy.MOST_CODES_LISTED);
            throw new BadUsage(Words.text(
                    "cli.tooCostly", Spelling.of(strategy), Names.board(rules), limit, Spelling.of(Strategy.BEST)));
        }
    }

    /**
     * Returns the guess that an option gives in the game's symbols, and throws if the text is not a guess of that game.
     */
    static Code unlessCode(String option, String text, Game game) {
        return unlessCode(option, text, game, false);
    }

    static Code unlessCode(String option, String text, Game game, boolean secret) {
        try {
            return secret
                    ? CodeReader.secret(text, game.rules(), game.pegSet())
                    : CodeReader.code(text, game.rules(), game.pegSet());
        } catch (BadInput bad) {
            throw new BadUsage(Words.text("cli.badOption", option, InputWords.error(bad)));
        }
    }

    /** Returns an exception whose message has one line for each fault of the input. */
    static BadUsage of(BadInput bad) {
        return new BadUsage(String.join("\n", InputWords.errors(bad)), InputWords.headersToComplete(bad));
    }
}
