package mastermind.presenter.files;

import java.util.Optional;
import java.util.function.Consumer;
import mastermind.game.ComputerMaker;
import mastermind.game.Game;
import mastermind.game.Maker;
import mastermind.game.Origin;
import mastermind.notation.paste.CodeReader;
import mastermind.notation.save.Challenge;
import mastermind.notation.text.BadInput;
import mastermind.presenter.state.Notices;
import mastermind.rules.Code;
import mastermind.session.Preferences;
import mastermind.session.Session;
import mastermind.session.SessionState;
import mastermind.watch.Watched;
import mastermind.wording.InputWords;
import mastermind.wording.Vocabulary;
import mastermind.wording.Words;

/** Sends a game to a friend. */
public final class ChallengePresenter {

    /** Whether the game in front can be sent. That of a match cannot until it is over. */
    public final Watched<Boolean> sendable;

    private final Session session;

    private final Preferences preferences;
    private final Notices notices;
    private final Consumer<String> clipboard;

    public ChallengePresenter(Session session, Preferences preferences, Notices notices, Consumer<String> clipboard) {
        this.session = session;

        this.preferences = preferences;
        this.notices = notices;
        this.clipboard = clipboard;
        sendable = session.state
                .map(SessionState::game)
                .map(game -> (game.origin().match().isEmpty() || game.isOver())
                        && Challenge.of(game).isPresent());
    }

    public void copy() {
        if (sendable.get()) {
            copy(session.game());
        }
    }

    /** The rules in force, on which a code of the player's own is sent. */
    public String board() {
        return Vocabulary.of(session.game(), true).board(session.game().rules(), true);
    }

    /** What is wrong with the text as a secret. Empty if it is one. */
    public String problemWith(String secret) {
        try {
            ownGame(secret);
            return "";
        } catch (BadInput bad) {
            return Words.capitalised(InputWords.cause(bad));
        }
    }

    public void copyOwn(String secret) {
        try {
            Game own = ownGame(secret);
            preferences.change(settings -> settings.withSent(Challenge.of(own).orElseThrow()));
            copy(own);
        } catch (BadInput bad) {
            notices.problem(Notices.Topic.OTHER, Words.capitalised(InputWords.cause(bad)));
        }
    }

    private Game ownGame(String secret) throws BadInput {
        Game like = session.game();
        Code code = CodeReader.secret(secret, like.rules(), like.pegSet());
        return Game.start(
                ComputerMaker.withSomeTries(like.rules()),
                like.pegSet(),
                new ComputerMaker(Maker.FRIEND, code.hashCode(), Optional.of(code)),
                Origin.uncounted());
    }

    private void copy(Game game) {
        clipboard.accept(
                Words.text(
                                game.isPuzzle() ? "challenge.puzzle" : "challenge.game",
                                Challenge.of(game).orElseThrow()) + "\n");
        notices.remark(Words.text("challenge.copied"));
    }
}
