package mastermind.presenter.setup;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import mastermind.game.BreakMode;
import mastermind.game.Game;
import mastermind.game.MakeMode;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.game.Opponent;
import mastermind.game.PegSet;
import mastermind.game.PuzzleMode;
import mastermind.game.SavedGame;
import mastermind.game.Strength;
import mastermind.notation.GameWriter;
import mastermind.presenter.state.GameStarter;
import mastermind.presenter.state.Notices;
import mastermind.rules.Rules;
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

    public void chooseMode(Mode.Kind kind) {
        session.bringToFront(kind);
    }

    /** Choosing what is already chosen changes nothing. */
    public void chooseBoard(Preset preset) {
        if (!preset.rules.equals(session.game().rules())) {
            PegSet pegSet = session.game()
                    .pegSet()
                    .named()
                    .filter(set -> set.size() == preset.rules.colours())
                    .map(set -> set.forColours(set.size()))
                    .orElse(preset.pegSet());
            start(newGames.another(session.game(), preset.rules, pegSet));
        }
    }

    /** Another code-maker means another game; the computer's strength can change in the middle of one. */
    public void chooseOpponent(Opponent opponent) {
        Game game = session.game();
        Mode mode = game.mode();
        if (!mode.opponents().contains(opponent) || mode.opponent().equals(Optional.of(opponent))) {
            return;
        }
        Runnable change = opponent.match(
                maker -> () -> start(newGames.against(
                        maker, new NewGames.Terms(game.rules(), game.pegSet(), mode.limit(), OptionalLong.empty()))),
                strength -> () -> session.play(withStrength(game, strength)),
                level -> () -> start(newGames.puzzle(level, game.rules(), game.pegSet())));
        change.run();
    }

    public void newGame() {
        start(newGames.another(session.game()));
    }

    /** The present game's terms, to start a custom one from.  */
    public CustomGame custom() {
        Game game = session.game();
        Rules rules = game.rules();
        OptionalInt limit = game.mode().limit();
        String unusualLimit = limit.stream()
                .filter(rows -> rows != BreakMode.usualRowLimit(rules))
                .mapToObj(String::valueOf)
                .findAny()
                .orElse("");
        return new CustomGame(
                String.valueOf(rules.pegs()),
                GameWriter.colours(game.pegSet()),
                rules.repeats(),
                rules.feedback(),
                game.mode().opponent().filter(Maker.class::isInstance).map(maker -> Words.id((Maker) maker)),
                unusualLimit,
                "");
    }

    /** Does nothing while the form has a problem. */
    public void startCustom(CustomGame custom) {
        if (session.game().mode().givesRows()
                && custom.terms()
                        .filter(terms -> !PuzzleMode.suits(terms.rules()))
                        .isPresent()) {
            notices.problem(Notices.Topic.OTHER, Words.text("custom.noPuzzles"));
            return;
        }
        PegSet present = session.game().pegSet();
        custom.terms()
                .map(terms -> terms.pegSet().all().equals(present.all())
                        ? new NewGames.Terms(terms.rules(), present, terms.rowLimit(), terms.seed())
                        : terms)
                .ifPresent(terms -> start(custom.chosenMaker()
                        .map(maker -> newGames.against(maker, terms))
                        .orElseGet(() -> newGames.deal(session.game().mode(), terms))));
    }

    public void undo() {
        session.undo();
    }

    public void redo() {
        session.redo();
    }

    private void start(SavedGame next) {
        starter.start(next, "");
    }

    /** An opening guess that is not yet scored is taken back, so that the new strength makes its own. */
    private static Game withStrength(Game game, Strength strength) {
        Game kept = game.rows().isEmpty() ? game.before(game.nextRow()) : game;
        return kept.withMode(
                new MakeMode(strength, game.mode().secret(), game.mode().scoresItself()));
    }
}
