package mastermind.presenter.panel;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import mastermind.game.Game;
import mastermind.game.PersonMaker;
import mastermind.game.Turn;
import mastermind.presenter.panel.VerdictState.Command;
import mastermind.session.SessionState;
import mastermind.session.analysis.Findings;
import mastermind.session.hint.Ladder;

/** Which commands can be given now, and which have a button. */
record Commands(SessionState now, Findings findings, Turn turn) {
    Commands(SessionState now, Findings findings) {
        this(now, findings, now.game().turn());
    }

    List<Command> offered() {
        return Arrays.stream(Command.values()).filter(this::isOffered).toList();
    }

    /** Each button keeps its position and its kind of command all through a game, so a double click never gives a different command. */
    List<Command> buttons() {
        Game game = now.game();
        if (now.game().asksForTheLie()) {
            return List.of(Command.NEW_GAME, Command.SHOW_LIE);
        }
        if (game.origin().match().isPresent()) {
            return Stream.of(Command.NEW_GAME, Command.HINT, Command.RATE, Command.SHOW_SOLVER, Command.HIDE_SOLVER)
                    .filter(this::isOffered)
                    .toList();
        }
        if (game.origin().lesson().isPresent()) {
            return turn == Turn.OVER
                    ? Stream.of(Command.NEW_GAME, Command.WALK_THROUGH)
                            .filter(this::isOffered)
                            .toList()
                    : List.of(game.isPuzzle() ? Command.HINT : Command.RATE);
        }
        if (game.isPuzzle()) {
            return turn == Turn.OVER
                    ? Stream.of(Command.NEW_GAME, Command.WALK_THROUGH, Command.COPY_RESULT, Command.SHARE_PUZZLE)
                            .filter(this::isOffered)
                            .filter(command -> command != Command.SHARE_PUZZLE
                                    || game.origin().daily().isEmpty())
                            .toList()
                    : List.of(Command.HINT, Command.SHARE_PUZZLE);
        }
        if (turn == Turn.OVER) {
            return Stream.of(
                            Command.NEW_GAME,
                            firstOffered(Command.REVEAL, Command.ENTER_SECRET, Command.COPY_RESULT),
                            firstOffered(Command.SHOW_PROOF, Command.HIDE_PROOF, Command.STATISTICS))
                    .filter(this::isOffered)
                    .toList();
        }
        Command first = firstOffered(Command.SHOW_PROOF, Command.HIDE_PROOF, Command.HINT);
        if (!game.maker().isPerson()) {
            Command solver =
                    firstOffered(Command.PASS, now.allHintsAsked() ? Command.HIDE_SOLVER : Command.SHOW_SOLVER);
            return game.maker().allowsAccusing()
                    ? List.of(first, Command.RATE, solver, Command.ACCUSE)
                    : List.of(first, Command.RATE, solver);
        }
        if (game.playerGuesses()) {
            return List.of(first, Command.RATE, firstOffered(Command.FORGET_SECRET, Command.REVEAL));
        }
        // Scoring itself may end the game at once, so it is kept from the place where Play again appears.
        return List.of(
                firstOffered(Command.FORGET_SECRET, Command.ENTER_SECRET),
                firstOffered(
                        Command.SCORE_FOR_ME,
                        Command.SCORE_MYSELF,
                        Command.SHOW_PROOF,
                        Command.HIDE_PROOF,
                        Command.SCORE_FOR_ME));
    }

    /** Or else the last. */
    private Command firstOffered(Command... commands) {
        return Stream.of(commands).filter(this::isOffered).findFirst().orElse(commands[commands.length - 1]);
    }

    private boolean isOffered(Command command) {
        Game game = now.game();

        boolean deciding = turn == Turn.PLAYER_GUESSES || turn == Turn.LAST_CALL;
        boolean mayTellSecret = game.isOpenToRepair();
        boolean hasProof = now.showsProof(findings);
        boolean proofShown = now.ladder().rung() == Ladder.Rung.ALL_STEPS;
        boolean delegates = game.maker() instanceof PersonMaker person && person.delegates();
        boolean mayHandOver = game.canScoreItself() && turn != Turn.OVER;
        if (List.of(Command.HINT, Command.RATE, Command.SHOW_SOLVER).contains(command)
                && game.origin()
                        .match()
                        .filter(match -> !match.allowsHints() || !game.playerGuesses())
                        .isPresent()) {
            return false;
        }
        return switch (command) {
            case NEW_GAME -> turn == Turn.OVER && !game.asksForTheLie();
            case SHOW_LIE -> game.asksForTheLie();
            case HINT -> deciding || turn == Turn.PLAYER_COPIES || turn == Turn.PLAYER_ANSWERS;
            case COPY_RESULT ->
                turn == Turn.OVER
                        && !game.asksForTheLie()
                        && game.origin().recordId().isPresent();
            case SHARE_PUZZLE ->
                game.isPuzzle()
                        && !game.rows().isEmpty()
                        && game.origin().lesson().isEmpty();
            case WALK_THROUGH -> game.isPuzzle() && turn == Turn.OVER;
            case RATE -> turn == Turn.PLAYER_GUESSES || turn == Turn.PLAYER_COPIES;
            case STATISTICS -> turn == Turn.OVER && game.origin().recordId().isPresent();
            case SHOW_SOLVER ->
                !game.maker().isPerson()
                        && !game.isPuzzle()
                        && turn != Turn.OVER
                        && turn != Turn.FRIEND_HIDES
                        && !now.allHintsAsked();
            case HIDE_SOLVER -> turn != Turn.OVER && now.allHintsAsked();

            case SHOW_PROOF -> hasProof && !proofShown;
            case HIDE_PROOF -> hasProof && proofShown;
            case ACCUSE ->
                deciding && game.maker().allowsAccusing() && !game.rows().isEmpty();
            case PASS -> turn == Turn.LAST_CALL;
            case GIVE_UP -> turn == Turn.PLAYER_GUESSES || turn == Turn.PLAYER_ANSWERS;
            case REVEAL -> mayTellSecret && game.playerGuesses() && !game.rows().isEmpty();
            case ENTER_SECRET -> mayTellSecret && !game.playerGuesses();
            case SCORE_FOR_ME -> mayHandOver && (!delegates || game.hasMisScoredClue());
            case SCORE_MYSELF -> mayHandOver && delegates;
            case FORGET_SECRET ->
                game.maker().isPerson() && game.maker().secret().isPresent() && turn != Turn.OVER;
        };
    }
}
