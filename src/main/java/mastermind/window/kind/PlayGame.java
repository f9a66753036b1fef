package mastermind.window.kind;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import mastermind.analysis.Hindsight;
import mastermind.game.Ending;
import mastermind.game.Maker;
import mastermind.game.Result;
import mastermind.game.Turn;
import mastermind.session.analysis.Findings;
import mastermind.session.hint.HelpRequest;
import mastermind.window.parts.Part;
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
        } else if (isAnUnaidedDaily() && row > 1) {
            say("daily.hintIsHelp");
        } else if (row == 1 || game.maker().lies() > 0) {
            add(textOf("maker.opening", (Maker) game.opponent().orElseThrow()));
        }
    }

    private void ended() {
        Ending ending = game.ending().orElseThrow();
        tone = ending.isWin() ? Tone.GOOD : Tone.NEUTRAL;
        OptionalInt computer = findings.hindsight().computerGuesses();
        boolean beatIt =
                ending == Ending.SOLVED && !now.saved().aided() && game.rows().size() < computer.orElse(0);
        titled(
                beatIt
                        ? text("ending.beatTheComputer", game.rows().size())
                        : textOf("ending", ending, game.rows().size()));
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
                now.saved().aided() ? text("today.helped") : "",
                ending == Ending.ACCUSED_WRONGLY ? text("play.noProof") : "",
                game.maker()
                        .dealtScoring(game.rules())
                        .filter(dealt -> dealt != game.rules().scoring())
                        .map(names::scoring)
                        .orElse(""),
                computer.stream()
                        .mapToObj(guesses ->
                                text(findings.provesCheating() ? "play.computerIfHonest" : "play.computer", guesses))
                        .findAny()
                        .orElse(""));
        offerWhatFollows("again.game", figures());
        if (findings.provesCheating()) {
            foot.add(button("command.proof", () -> shared.hints().open(HelpRequest.Kind.ALL_STEPS)));
        }
    }

    /** Returns the accuracy, which keeps its place while it is worked out, and the player's average on this board. */
    private List<Part> figures() {
        List<Part> figures = new ArrayList<>();
        Hindsight hindsight = findings.hindsight();
        if (!game.rows().isEmpty()) {
            boolean ready =
                    hindsight.grades().size() == game.rows().size() || findings.status() == Findings.Status.DONE;
            boolean exact = hindsight.grades().values().stream()
                    .allMatch(grade -> grade.rating().exact());
            figures.add(figure(
                    ready ? (exact ? "" : "~") + text("chance.percent", hindsight.accuracy()) : "…",
                    text("ending.accuracy")));
        }
        shared.progress().games().stream()
                .filter(result ->
                        result.won() && result.rules().equals(game.rules().board()))
                .mapToInt(Result::guesses)
                .average()
                .ifPresent(mean -> figures.add(figure(text("statistics.mean", mean), text("ending.average"))));
        return figures;
    }
}
