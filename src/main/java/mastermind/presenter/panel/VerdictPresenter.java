package mastermind.presenter.panel;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import mastermind.game.Draft;
import mastermind.game.Ending;
import mastermind.game.Game;
import mastermind.game.Mode;
import mastermind.game.Turn;
import mastermind.session.BackgroundAnalysis;
import mastermind.session.Entry;
import mastermind.session.HintLevel;
import mastermind.session.NewGames;
import mastermind.session.Session;
import mastermind.session.SessionState;
import mastermind.watch.Watched;

/** Says how the game stands, and takes the decisions that are about the game as a whole. */
public final class VerdictPresenter {
    public final Watched<VerdictState> state;

    private final Session session;
    private final NewGames newGames;

    public VerdictPresenter(Session session, BackgroundAnalysis analysis, NewGames newGames) {
        this.session = session;
        this.newGames = newGames;
        state = analysis.derive((now, findings) -> {
            Headline headline = Headline.of(now, findings);
            List<VerdictState.Command> commands = Arrays.stream(VerdictState.Command.values())
                    .filter(command -> isOffered(command, now))
                    .toList();
            return new VerdictState(headline.tone(), headline.title(), headline.detail(), commands);
        });
    }

    /** Does nothing unless the command is on offer. */
    public void perform(VerdictState.Command command) {
        if (!state.get().commands().contains(command)) {
            return;
        }
        Game game = session.game();
        Mode mode = game.mode();
        switch (command) {
            case NEW_GAME -> session.start(newGames.another(game));
            case HINT -> session.giveNextHint();
            case SHOW_ALL -> session.showAllHints(true);
            case ACCUSE -> session.play(game.declare(Ending.ACCUSED));
            case PASS -> session.play(game.declare(Ending.OUT_OF_ROWS));
            case GIVE_UP -> session.play(game.declare(Ending.GAVE_UP));
            case REVEAL, ENTER_SECRET ->
                session.enter(new Entry(Entry.Purpose.SECRET, game.nextRow(), Draft.blank(game.board()), 0));
            case FORGET_SECRET -> session.play(game.withMode(mode.withSecret(Optional.empty())));
            case SCORE_FOR_ME -> session.submit(game.rescored().withMode(mode.withScoresItself(true)));
            case SCORE_MYSELF -> session.submit(game.withMode(mode.withScoresItself(false)));
        }
    }

    private static boolean isOffered(VerdictState.Command command, SessionState now) {
        Game game = now.game();
        Mode mode = game.mode();
        Turn turn = game.turn();
        boolean deciding = turn == Turn.PLAYER_GUESSES || turn == Turn.LAST_CALL;
        boolean mayTellSecret = mode.isScoredByHand() && mode.secret().isEmpty() && turn != Turn.OVER;
        boolean mayHandOver = mode.canScoreItself() && turn != Turn.OVER;
        return switch (command) {
            case NEW_GAME -> turn == Turn.OVER;
            case HINT -> deciding && !now.shows(HintLevel.BEST);
            case SHOW_ALL -> deciding && !now.showsEverything();
            case ACCUSE -> deciding && mode.allowsAccusing() && !game.rows().isEmpty();
            case PASS -> turn == Turn.LAST_CALL;
            case GIVE_UP -> turn == Turn.PLAYER_GUESSES;
            case REVEAL -> mayTellSecret && mode.playerGuesses() && !game.rows().isEmpty();
            case ENTER_SECRET -> mayTellSecret && !mode.playerGuesses();
            case SCORE_FOR_ME -> mayHandOver && (!mode.scoresItself() || game.hasMisScoredClue());
            case SCORE_MYSELF -> mayHandOver && mode.scoresItself();
            case FORGET_SECRET -> mode.isScoredByHand() && mode.secret().isPresent() && turn != Turn.OVER;
        };
    }
}
