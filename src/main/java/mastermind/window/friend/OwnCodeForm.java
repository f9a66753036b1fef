package mastermind.window.friend;

import java.util.Optional;
import mastermind.game.ColourName;
import mastermind.game.ComputerMaker;
import mastermind.game.Game;
import mastermind.game.Maker;
import mastermind.game.Origin;
import mastermind.notation.paste.CodeReader;
import mastermind.notation.save.Challenge;
import mastermind.notation.text.BadInput;
import mastermind.rules.Code;
import mastermind.rules.Rules;
import mastermind.window.parts.FormWriter;
import mastermind.window.parts.Shared;
import mastermind.wording.ColourWords;
import mastermind.wording.InputWords;

/** This form takes a secret of the player's own, and copies it as a challenge on the rules of the game in front. */
public final class OwnCodeForm extends FormWriter {
    private String secret = "";

    public OwnCodeForm(Shared shared) {
        super(shared, "own-code");
    }

    @Override
    protected void write() {
        Rules rules = ComputerMaker.withSomeTries(game.rules());
        title("challenge.title");
        ask("match.rules", plain(names.words().board(rules)));
        ask("challenge.secret", secret, typed -> secret = typed);
        try {
            Code code = CodeReader.secret(
                    ColourName.byWord(game.pegSet().of(0)).isPresent() ? ColourWords.inEnglish(secret) : secret,
                    rules,
                    game.pegSet());
            Game own = Game.start(
                    rules,
                    game.pegSet(),
                    new ComputerMaker(Maker.FRIEND, code.hashCode(), Optional.of(code)),
                    Origin.uncounted());
            finish("", "challenge.copy", () -> {
                shared.preferences()
                        .change(settings -> settings.withSent(Challenge.of(own).orElseThrow()));
                new Sharing(shared).copyChallenge(own);
            });
        } catch (BadInput bad) {
            finish(secret.isBlank() ? text("challenge.typeIt") : InputWords.cause(bad), "challenge.copy", () -> {});
        }
    }
}
