package mastermind.presenter.panel;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import mastermind.game.Draft;
import mastermind.game.Ending;
import mastermind.game.Game;
import mastermind.game.Mode;
import mastermind.game.Turn;
import mastermind.presenter.state.Watched;
import mastermind.presenter.table.Analyst;
import mastermind.presenter.table.Dealer;
import mastermind.presenter.table.Entry;
import mastermind.presenter.table.Rung;
import mastermind.presenter.table.Table;
import mastermind.presenter.table.TableState;

/** Says how the game stands, and takes the decisions that are about the game as a whole. */
public final class VerdictPresenter {
    public final Watched<VerdictState> state;

    private final Table table;
    private final Dealer dealer;

    public VerdictPresenter(Table table, Analyst analyst, Dealer dealer) {
        this.table = table;
        this.dealer = dealer;
        state = analyst.derive((now, findings) -> {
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
        Game game = table.game();
        Mode mode = game.mode();
        switch (command) {
            case NEW_GAME -> table.start(dealer.another(game));
            case HINT -> table.climbHints();
            case SHOW_ALL -> table.unveil();
            case ACCUSE -> table.play(game.declare(Ending.ACCUSED));
            case PASS -> table.play(game.declare(Ending.OUT_OF_ROWS));
            case GIVE_UP -> table.play(game.declare(Ending.GAVE_UP));
            case REVEAL, ENTER_SECRET ->
                table.enter(new Entry(Entry.Purpose.SECRET, game.rows().size(), Draft.blank(game.board()), 0));
            case FORGET_SECRET -> table.play(game.withMode(mode.withSecret(Optional.empty())));
            case SCORE_FOR_ME, SCORE_MYSELF ->
                table.submit(game.withMode(new Mode.Make(
                        mode.asMake().orElseThrow().strength(),
                        mode.secret(),
                        command == VerdictState.Command.SCORE_FOR_ME)));
        }
    }

    private static boolean isOffered(VerdictState.Command command, TableState now) {
        Game game = now.game();
        Mode mode = game.mode();
        Turn turn = game.turn();
        boolean deciding = turn == Turn.PLAYER_GUESSES || turn == Turn.LAST_CALL;
        boolean mayTellSecret = mode.isScoredByHand() && mode.secret().isEmpty() && turn != Turn.OVER;
        Optional<Mode.Make> scoring =
                mode.asMake().filter(terms -> terms.secret().isPresent() && turn != Turn.OVER);
        return switch (command) {
            case NEW_GAME -> turn == Turn.OVER;
            case HINT -> deciding && !now.shows(Rung.BEST);
            case SHOW_ALL -> deciding && !now.showsEverything();
            case ACCUSE -> deciding && mode.allowsAccusing() && !game.rows().isEmpty();
            case PASS -> turn == Turn.LAST_CALL;
            case GIVE_UP -> turn == Turn.PLAYER_GUESSES;
            case REVEAL ->
                mayTellSecret && mode.asMake().isEmpty() && !game.rows().isEmpty();
            case ENTER_SECRET -> mayTellSecret && mode.asMake().isPresent();
            case SCORE_FOR_ME -> scoring.filter(terms -> !terms.scoresItself()).isPresent();
            case SCORE_MYSELF -> scoring.filter(Mode.Make::scoresItself).isPresent();
            case FORGET_SECRET -> mode.isScoredByHand() && mode.secret().isPresent() && turn != Turn.OVER;
        };
    }
}
