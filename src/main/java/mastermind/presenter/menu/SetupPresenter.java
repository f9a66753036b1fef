package mastermind.presenter.menu;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import mastermind.game.Game;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.game.SavedGame;
import mastermind.game.Strength;
import mastermind.notation.BadInput;
import mastermind.notation.Format;
import mastermind.notation.GameReader;
import mastermind.notation.GameWriter;
import mastermind.notation.Stated;
import mastermind.presenter.state.Notices;
import mastermind.presenter.state.Watched;
import mastermind.presenter.table.Dealer;
import mastermind.presenter.table.Table;
import mastermind.rules.Board;
import mastermind.rules.Clues;
import mastermind.wording.InputWords;
import mastermind.wording.Words;

/** Chooses the mode, the board and the opponent. Nothing asks for confirmation, since all of it can be undone. */
public final class SetupPresenter {
    public final Watched<SetupState> state;

    private final Table table;
    private final Dealer dealer;
    private final Notices notices;

    public SetupPresenter(Table table, Dealer dealer, Notices notices) {
        this.table = table;
        this.dealer = dealer;
        this.notices = notices;
        state = table.state.map(SetupState::of);
    }

    public void chooseMode(String id) {
        table.bringToFront(Mode.Kind.valueOf(id));
    }

    public void chooseBoard(String id) {
        Preset preset = Preset.valueOf(id);
        start(dealer.another(table.game(), preset.board, preset.symbols()));
    }

    /** Another code-maker means another game; the computer's strength can change in the middle of one. */
    public void chooseOpponent(String id) {
        Game game = table.game();
        game.mode()
                .asBreak()
                .ifPresent(terms -> start(dealer.toBreak(
                        game.board(), game.symbols(), Maker.valueOf(id), terms.rowLimit(), OptionalLong.empty())));
        // An opening guess that is not yet scored is taken back, so that the new strength makes its own.
        Game kept = game.rows().isEmpty() ? game.before(0) : game;
        game.mode()
                .asMake()
                .ifPresent(terms -> table.play(
                        kept.withMode(new Mode.Make(Strength.valueOf(id), terms.secret(), terms.scoresItself()))));
    }

    public void newGame() {
        start(dealer.another(table.game()));
    }

    /** The present game's terms, to start a custom one from. */
    public CustomGame custom() {
        Game game = table.game();
        Board board = game.board();
        Optional<Mode.Break> breaking = game.mode().asBreak();
        String limit = breaking.map(Mode.Break::rowLimit)
                .filter(rows -> rows != Mode.Break.usualRowLimit(board))
                .map(String::valueOf)
                .orElse("");
        return new CustomGame(
                String.valueOf(board.pegs()),
                GameWriter.colours(game.symbols()),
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
            Stated stated = new Stated(
                    Optional.of(Format.TYPED), OptionalInt.empty(), Optional.of(custom.colours()), !custom.repeats());
            Game blank = GameReader.read("pegs: " + custom.pegs(), stated).game();
            Board board = blank.board();
            int rows = limit.isEmpty() ? Mode.Break.usualRowLimit(board) : Integer.parseInt(limit);
            OptionalLong chosen = seed.isEmpty() ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(seed));
            start(table.game()
                    .mode()
                    .asBreak()
                    .map(terms -> dealer.toBreak(board, blank.symbols(), terms.maker(), rows, chosen))
                    .orElseGet(() -> dealer.another(table.game(), board, blank.symbols())));
            return Optional.empty();
        } catch (BadInput bad) {
            return Optional.of(Words.capitalised(InputWords.cause(bad)));
        }
    }

    public void undo() {
        table.undo();
    }

    public void redo() {
        table.redo();
    }

    private void start(SavedGame next) {
        boolean begun = !table.game().rows().isEmpty() && !table.game().isOver();
        table.start(next);
        notices.remark.set(begun ? Words.text("notice.newGame") : "");
    }
}
