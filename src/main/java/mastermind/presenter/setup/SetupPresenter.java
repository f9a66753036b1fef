package mastermind.presenter.setup;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import mastermind.game.Game;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.game.SavedGame;
import mastermind.game.Strength;
import mastermind.notation.GameReader;
import mastermind.notation.GameWriter;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Format;
import mastermind.notation.text.ReadOptions;
import mastermind.presenter.state.Notices;
import mastermind.rules.Board;
import mastermind.rules.Clues;
import mastermind.session.NewGames;
import mastermind.session.Session;
import mastermind.watch.Watched;
import mastermind.wording.InputWords;
import mastermind.wording.Words;

/** Chooses the mode, the board and the opponent. Nothing asks for confirmation, since all of it can be undone. */
public final class SetupPresenter {
    public final Watched<SetupState> state;

    private final Session session;
    private final NewGames newGames;
    private final Notices notices;

    public SetupPresenter(Session session, NewGames newGames, Notices notices) {
        this.session = session;
        this.newGames = newGames;
        this.notices = notices;
        state = session.state.map(SetupState::of);
    }

    public void chooseMode(String id) {
        session.bringToFront(Mode.Kind.valueOf(id));
    }

    public void chooseBoard(String id) {
        Preset preset = Preset.valueOf(id);
        start(newGames.another(session.game(), preset.board, preset.pegSet()));
    }

    /** Another code-maker means another game; the computer's strength can change in the middle of one. */
    public void chooseOpponent(String id) {
        Game game = session.game();
        game.mode()
                .asBreak()
                .ifPresent(terms -> start(newGames.toBreak(
                        game.board(), game.pegSet(), Maker.valueOf(id), terms.rowLimit(), OptionalLong.empty())));
        // An opening guess that is not yet scored is taken back, so that the new strength makes its own.
        Game kept = game.rows().isEmpty() ? game.before(0) : game;
        game.mode()
                .asMake()
                .ifPresent(terms -> session.play(
                        kept.withMode(new Mode.Make(Strength.valueOf(id), terms.secret(), terms.scoresItself()))));
    }

    public void newGame() {
        start(newGames.another(session.game()));
    }

    /** The present game's terms, to start a custom one from. */
    public CustomGame custom() {
        Game game = session.game();
        Board board = game.board();
        Optional<Mode.Break> breaking = game.mode().asBreak();
        String limit = breaking.map(Mode.Break::rowLimit)
                .filter(rows -> rows != Mode.Break.usualRowLimit(board))
                .map(String::valueOf)
                .orElse("");
        return new CustomGame(
                String.valueOf(board.pegs()),
                GameWriter.colours(game.pegSet()),
                board.repeats(),
                breaking.isPresent(),
                limit,
                "");
    }

    /** Starts the game, or else says what is wrong with it. */
    public Optional<String> startCustom(CustomGame custom) {
        String limit = custom.rowLimit().strip();
        String seed = custom.seed().strip();
        if (!limit.isEmpty() && !(limit.matches("[1-9]\\d{0,3}") && Integer.parseInt(limit) <= Clues.MAX_ROWS)) {
            return Optional.of(Words.text("custom.badLimit", Clues.MAX_ROWS));
        }
        if (!seed.matches("\\d{0,18}")) {
            return Optional.of(Words.text("custom.badSeed"));
        }
        try {
            ReadOptions options = new ReadOptions(
                    Optional.of(Format.TYPED), OptionalInt.empty(), Optional.of(custom.colours()), !custom.repeats());
            Game blank = GameReader.read("pegs: " + custom.pegs(), options).game();
            Board board = blank.board();
            int rows = limit.isEmpty() ? Mode.Break.usualRowLimit(board) : Integer.parseInt(limit);
            OptionalLong chosen = seed.isEmpty() ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(seed));
            start(session.game()
                    .mode()
                    .asBreak()
                    .map(terms -> newGames.toBreak(board, blank.pegSet(), terms.maker(), rows, chosen))
                    .orElseGet(() -> newGames.another(session.game(), board, blank.pegSet())));
            return Optional.empty();
        } catch (BadInput bad) {
            return Optional.of(Words.capitalised(InputWords.cause(bad)));
        }
    }

    public void undo() {
        session.undo();
    }

    public void redo() {
        session.redo();
    }

    private void start(SavedGame next) {
        boolean begun = !session.game().rows().isEmpty() && !session.game().isOver();
        session.start(next);
        notices.remark.set(begun ? Words.text("notice.newGame") : "");
    }
}
