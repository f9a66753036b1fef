package mastermind.presenter.setup;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import mastermind.game.ComputerMaker;
import mastermind.game.Game;
import mastermind.game.GameKey;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.game.Opponent;
import mastermind.game.PegSet;
import mastermind.game.PuzzleSetter;
import mastermind.game.SavedGame;
import mastermind.game.Strength;
import mastermind.notation.text.RowText;
import mastermind.presenter.state.GameStarter;
import mastermind.presenter.state.Notices;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;
import mastermind.session.NewGames;
import mastermind.session.Session;
import mastermind.watch.Watched;
import mastermind.wording.Words;

/** Chooses the mode, the board and the opponent. Nothing asks for confirmation, since all of it can be undone. */
public final class SetupPresenter {
    public final Watched<SetupState> state;

    private final Session session;
    private final NewGames newGames;
    private final GameStarter starter;
    private final Notices notices;

    public SetupPresenter(Session session, NewGames newGames, GameStarter starter, Notices notices) {
        this.session = session;
        this.newGames = newGames;
        this.starter = starter;
        this.notices = notices;
        state = session.state.map(SetupState::of);
    }

    public void chooseMode(Mode kind) {
        session.bringToFront(GameKey.of(kind));
    }

    public void chooseSeries(PuzzleSetter.Series series) {
        if (state.get().series().stream().anyMatch(choice -> choice.value() == series && !choice.selected())) {
            start(
                    series == PuzzleSetter.Series.LADDER
                            ? newGames.onTheLadder(Optional.empty())
                            : newGames.withWrongRow(boardInUse()));
        }
    }

    /** Starts a game on the plain rules of the preset. A click on the one that is ticked never drops a game that is begun. */
    public void chooseBoard(Preset preset) {
        Game game = session.game();
        boolean plain = preset.rules.equals(game.rules())
                || (!game.maker().isPerson()
                        && ComputerMaker.withSomeTries(preset.rules).equals(game.rules()));
        if (plain
                || (preset.isTickedFor(game.rules())
                        && (session.state.get().saved().isBegun()
                                || !game.known().isEmpty()))) {
            return;
        }
        PegSet pegSet = game.pegSet()
                .named()
                .filter(set -> set.size() == preset.rules.colours())
                .map(set -> set.forColours(set.size()))
                .orElse(preset.pegSet());
        deal(preset.rules, pegSet, NewGames.nextOpponent(game));
    }

    /** Another code-maker means another game; the computer's strength can change in the middle of one. */
    public void chooseOpponent(Opponent opponent) {
        Game game = session.game();
        if (!game.mode().opponents().contains(opponent)
                || SetupState.chosenOpponent(game).equals(Optional.of(opponent))) {
            return;
        }
        if (opponent instanceof Strength strength) {
            // An opening guess that is not yet scored is taken back, so that the new strength makes its own.
            session.play((game.rows().isEmpty() ? game.before(game.nextRow()) : game).withGuesser(strength));
        } else {
            deal(boardInUse().rules(), boardInUse().pegSet(), Optional.of(opponent));
        }
    }

    /** A person's rows stay, and are read under the new rule. The computer starts another game. */
    public void chooseScoring(Scoring scoring) {
        Game game = session.game();
        Rules rules = scoring.applyTo(game.rules());
        if (rules.isTooLargeForItsScoring()) {
            notices.problem(
                    Notices.Topic.OTHER, Words.text("custom.tooLargeForScoring", Rules.MAX_CODES_FOR_OTHER_SCORINGS));
        } else if (!rules.equals(game.rules()) && !game.isPuzzle()) {
            if (game.maker().isPerson()) {
                session.play(game.fixed(scoring));
            } else {
                deal(rules, game.pegSet(), NewGames.nextOpponent(game));
            }
        }
    }

    /** A person's rows stay. The computer starts another game. */
    public void chooseTries(OptionalInt tries) {
        Game game = session.game();
        if (game.maker().isPerson()) {
            session.play(game.withTries(tries));
        } else if (!game.isPuzzle() && !tries.equals(game.rules().tries())) {
            deal(game.rules().withTries(tries), game.pegSet(), NewGames.nextOpponent(game));
        }
    }

    /** In a match it is an ordinary game, and the match is kept. */
    public void newGame() {
        starter.startAnother(session.game().origin().match().isPresent() ? boardInUse() : session.game());
    }

    /** The present game's terms, to start a custom one from.  */
    public CustomGame custom() {
        Game game = session.game();
        Rules rules = game.rules();
        boolean unusual = rules.tries().isPresent()
                && (game.maker().isPerson() || !rules.tries().equals(ComputerMaker.usualTries(rules)));
        return new CustomGame(
                String.valueOf(rules.pegs()),
                RowText.colours(game.pegSet()),
                rules.repeats(),
                rules.leadingZero(),
                rules.scoring(),
                rules.feedback(),
                game.opponent().filter(Maker.class::isInstance).map(Maker.class::cast),
                unusual ? String.valueOf(rules.tries().getAsInt()) : "",
                "");
    }

    /** Does nothing while the form has a problem. */
    public void startCustom(CustomGame custom) {
        custom.terms(session.game()).ifPresent(terms -> {
            if (session.game().isPuzzle()
                    && (terms.rules().tries().isPresent() || !PuzzleSetter.suits(terms.rules()))) {
                notices.problem(Notices.Topic.OTHER, Words.text("custom.noPuzzles"));
            } else {
                start(newGames.deal(terms));
            }
        });
    }

    public void undo() {
        session.undo();
    }

    public void redo() {
        session.redo();
    }

    /** A lesson's board, or a match's, is not the one that the player chose for the mode. */
    private Game boardInUse() {
        Game game = session.game();
        return game.origin().lesson().isEmpty() && game.origin().match().isEmpty()
                ? game
                : session.kept(GameKey.of(game.mode())).orElseThrow().game();
    }

    private void start(SavedGame next) {
        starter.start(next, "");
    }

    private void deal(Rules rules, PegSet pegSet, Optional<Opponent> opponent) {
        start(newGames.deal(new NewGames.Terms(rules, pegSet, opponent, OptionalLong.empty())));
    }
}
