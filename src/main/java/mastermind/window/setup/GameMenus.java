package mastermind.window.setup;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import mastermind.game.ComputerMaker;
import mastermind.game.Game;
import mastermind.game.Level;
import mastermind.game.Mode;
import mastermind.game.Opponent;
import mastermind.game.PegSet;
import mastermind.game.PuzzleSetter;
import mastermind.game.Strength;
import mastermind.rules.Rules;
import mastermind.session.NewGames;
import mastermind.window.parts.Part;
import mastermind.window.parts.Shared;
import mastermind.wording.Vocabulary;
import mastermind.wording.Words;

/**
 * This record writes the two menus beside the tabs: the boards, and the opponents. Nothing here asks first, since all
 * of it can be undone.
 */
public record GameMenus(Shared shared, Game game) {
    /** Lists the presets and the player's last custom boards. The menu is titled with the board in use. */
    public Part boards() {
        String title = Vocabulary.of(game)
                .board(game.maker().isPerson() ? game.rules() : ComputerMaker.withoutUsualTries(game.rules()));
        List<Part> items = new ArrayList<>();
        for (Preset preset : Preset.values()) {
            offer("board-" + Words.id(preset), preset.game(), Words.of("preset.choice", preset), items);
            title = isInUse(preset.game()) ? Words.of("preset.name", preset) : title;
        }
        shared.settings()
                .boards()
                .forEach(board -> offer("board", board, Vocabulary.of(board).board(board.rules()), items));
        items.add(Part.Text.SEPARATOR);
        if (game.mode() == Mode.ASSIST) {
            items.add(new Part.Button(
                    "list", Words.text("menu.list"), () -> shared.navigation().open(new ListForm(shared))));
        }
        items.add(new Part.Button(
                "custom", Words.text("menu.custom"), () -> shared.navigation().open(new CustomGameForm(shared))));
        return new Part.Menu("boards", game.known().hasList() ? Words.text("list.form") : title, items);
    }

    /** Lists the opponents of the game's mode after the given items. The one that the player chose is ticked. */
    public Part opponents(String title, Optional<Opponent> chosen, List<Part> first) {
        List<Part> items = new ArrayList<>(first);
        for (Opponent each : game.mode().opponents()) {
            boolean ticked = chosen.equals(Optional.of(each));
            items.add(new Part.Button(
                            "opponent-" + Words.id((Enum<?>) each),
                            Words.of("opponent.choice", (Enum<?>) each),
                            ticked ? () -> {} : () -> choose(each))
                    .tickedIf(ticked)
                    .enabledIf(each != Level.HARD || each == PuzzleSetter.hardest(game.rules())));
        }
        return new Part.Menu("opponents", title, items);
    }

    public Part opponents() {
        return opponents(Words.of("opponent", (Enum<?>) game.opponent().orElseThrow()), game.opponent(), List.of());
    }

    private void offer(String id, Game board, String label, List<Part> items) {
        if (!game.isPuzzle()
                || (PuzzleSetter.suits(board.rules()) && !board.rules().limitsGuesses())) {
            items.add(new Part.Button(id, label, isInUse(board) ? () -> {} : () -> choose(board))
                    .tickedIf(isInUse(board)));
        }
    }

    /** Against the computer, a board with no limit is played with the usual tries. */
    private boolean isInUse(Game board) {
        return Vocabulary.of(board) == Vocabulary.of(game)
                && game.rules()
                        .equals(game.mode() == Mode.BREAK ? ComputerMaker.withSomeTries(board.rules()) : board.rules());
    }

    /** The player's own peg set stays, if it has as many colours as the board. */
    private void choose(Game board) {
        PegSet pegSet = game.pegSet()
                .named()
                .filter(set -> set.size() == board.rules().colours())
                .map(set -> set.forColours(set.size()))
                .orElse(board.pegSet());
        deal(board.rules(), pegSet, NewGames.nextOpponent(game));
    }

    /** Another code-maker means another game. The computer's strength can change in the middle of one. */
    private void choose(Opponent opponent) {
        if (opponent instanceof Strength strength) {
            // An opening guess that is not yet scored is taken back, so that the new strength makes its own.
            shared.session().play((game.rows().isEmpty() ? game.before(game.nextRow()) : game).withGuesser(strength));
        } else {
            deal(game.rules(), game.pegSet(), Optional.of(opponent));
        }
    }

    private void deal(Rules rules, PegSet pegSet, Optional<Opponent> opponent) {
        shared.starter()
                .start(shared.newGames().deal(new NewGames.Terms(rules, pegSet, opponent, OptionalLong.empty())), "");
    }
}
