package mastermind.window.kind;

import mastermind.game.Ending;
import mastermind.game.Maker;
import mastermind.game.Turn;
import mastermind.session.hint.HelpRequest;
import mastermind.window.parts.Shared;
import mastermind.window.parts.Tone;

/** In this kind of game the player breaks a code that the computer holds. */
final class PlayGame extends GameKind {
    PlayGame(Shared shared) {
        super(shared);
    }

    @Override
    protected void write() {
        switch (game.turn()) {
            case OVER -> ended();
            case FRIEND_HIDES -> {
                title("play.handOver");
                say("play.lookAway");
            }
            case COMPUTER_JUDGES -> titled(textOf("ending", Ending.ACCUSED));
            case LAST_CALL -> {
                tone = Tone.WARNING;
                title("play.lastCall");
                say("play.lastCallDetail");
                foot.add(ending("command.pass", text("ask.pass"), Ending.OUT_OF_ROWS));
            }
            default -> guessing();
        }
        offerHint();
        if (allowsHints() && game.maker().allowsAccusing()) {
            head.add(ending("command.accuse", text("ask.accuse"), Ending.ACCUSED)
                    .enabledIf(!game.rows().isEmpty()));
        }
    }

    /** Hints stay allowed while the computer scores, so that their button does not flicker. */
    @Override
    public boolean allowsHints() {
        return super.allowsHints() || game.turn() == Turn.COMPUTER_SCORES;
    }

    private void guessing() {
        int row = game.rows().size() + 1;
        int limit = game.rules().tries().orElseThrow();
        title(row == limit ? "play.lastRow" : "play.row", row, limit);
        tone = row == limit ? Tone.WARNING : Tone.NEUTRAL;
        if (now.showsCheating(findings)) {
            tone = Tone.WARNING;
            say(game.maker().allowsAccusing() ? "play.callWins" : "play.lieShown");
        } else if (row == 1 || game.maker().lies() > 0) {
            add(textOf("maker.opening", (Maker) game.opponent().orElseThrow()));
        }
    }

    private void ended() {
        Ending ending = game.ending().orElseThrow();
        tone = ending.isWin() ? Tone.GOOD : Tone.NEUTRAL;
        titled(textOf("ending", ending, game.rows().size()));
        if (game.asksForTheLie()) {
            return;
        }
        String lie = game.knownSecret()
                .filter(secret -> game.maker().allowsAccusing() || game.maker().lies() > 0)
                .map(secret -> game.slipsAgainst(secret).stream()
                        .map(row -> text("play.lie", row.value() + 1))
                        .findFirst()
                        .orElse(text("play.noLie")))
                .orElse("");
        add(
                lie,
                ending == Ending.ACCUSED_WRONGLY ? text("play.noProof") : "",
                game.maker()
                        .dealtScoring(game.rules())
                        .filter(dealt -> dealt != game.rules().scoring())
                        .map(names::scoring)
                        .orElse(""),
                findings.hindsight().computerGuesses().stream()
                        .mapToObj(guesses ->
                                text(findings.provesCheating() ? "play.computerIfHonest" : "play.computer", guesses))
                        .findAny()
                        .orElse(""));
        foot.add(main("again.game", this::startNext));
        offerToShare();
        if (findings.provesCheating()) {
            foot.add(button("command.proof", () -> shared.hints().open(HelpRequest.Kind.ALL_STEPS)));
        }
    }
}
