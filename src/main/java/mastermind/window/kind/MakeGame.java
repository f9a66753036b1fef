package mastermind.window.kind;

import mastermind.game.PersonMaker;
import mastermind.game.Turn;
import mastermind.window.parts.Shared;

/** In this kind of game the player holds the secret and scores, and the computer guesses. */
final class MakeGame extends ScoredByAPerson {
    MakeGame(Shared shared) {
        super(shared);
    }

    @Override
    protected void write() {
        super.write();
        if (game.canScoreItself() && !game.isOver()) {
            boolean delegated = ((PersonMaker) game.maker()).delegates() && !game.hasMisScoredClue();
            foot.add(button(
                    delegated ? "command.scoreMyself" : "command.scoreForMe",
                    () -> session.submit((delegated ? game : game.rescored())
                            .withMaker(new PersonMaker(game.maker().secret(), !delegated)))));
        }
    }

    @Override
    void underWay() {
        title(game.turn() == Turn.PLAYER_SCORES ? "make.score" : "make.thinking");
        say(game.rules().hasMarks() ? "make.giveMarks" : "make.giveKeys");
        foot.add(secretButton());
    }

    @Override
    String endingTitle() {
        return text(game.isWon() ? "make.solved" : "make.lost", game.rows().size());
    }

    @Override
    String aboutTheContradiction() {
        return game.isOver() ? "" : text("make.playingOn");
    }
}
