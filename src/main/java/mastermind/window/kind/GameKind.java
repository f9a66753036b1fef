package mastermind.window.kind;

import java.util.List;
import mastermind.game.Ending;
import mastermind.game.Game;
import mastermind.game.Lesson;
import mastermind.game.Match;
import mastermind.game.SavedGame;
import mastermind.game.Turn;
import mastermind.window.friend.Sharing;
import mastermind.window.parts.CardWriter;
import mastermind.window.parts.Part;
import mastermind.window.parts.Shared;
import mastermind.window.setup.GameMenus;
import mastermind.wording.ProgressWords;
import mastermind.wording.Words;

/** A kind of game writes its own headline, and says which menus stand beside the tabs and which game comes next. */
public abstract class GameKind extends CardWriter {
    GameKind(Shared shared) {
        super(shared, "headline");
    }

    /** Returns the kind of the game in front. */
    public static GameKind of(Shared shared) {
        Game game = shared.session().game();
        if (game.origin() instanceof Lesson lesson) {
            return new LessonGame(shared, lesson);
        }
        return Match.after(game)
                .<GameKind>map(match -> new MatchGame(shared, match))
                .orElseGet(() -> switch (game.mode()) {
                    case BREAK -> new PlayGame(shared);
                    case PUZZLE -> new PuzzleGame(shared);
                    case MAKE -> new MakeGame(shared);
                    case ASSIST -> new AssistGame(shared);
                });
    }

    /**
     * Returns the menus that stand beside the tabs. A daily has none, since the day decides its board and its opponent.
     */
    public List<Part> menus() {
        GameMenus menus = new GameMenus(shared, game);
        return game.origin()
                .daily()
                .map(daily -> List.of(
                        strong(text("share.daily", textOf("daily.name", daily.kind()), Words.date(daily.day())))))
                .orElseGet(() -> List.of(menus.boards(), opponents(menus)));
    }

    /** Returns the card that shows while no other has anything to say. */
    public CardWriter restingCard() {
        return new GuideCard(shared);
    }

    /** Starts what "New game" leads to. */
    public void startNew() {
        startNext();
    }

    public boolean allowsHints() {
        return game.turn().takesAGuess() || game.turn() == Turn.PLAYER_ANSWERS || game.turn() == Turn.LAST_CALL;
    }

    /** Returns the items that this kind adds to the Game menu. */
    public List<Part> commands() {
        return List.of(ending("command.giveUp", giveUpQuestion(), Ending.GAVE_UP)
                .enabledIf(game.turn() == Turn.PLAYER_GUESSES || game.turn() == Turn.PLAYER_ANSWERS));
    }

    Part opponents(GameMenus menus) {
        return menus.opponents();
    }

    SavedGame next() {
        return shared.newGames().another(game);
    }

    String giveUpQuestion() {
        return text("ask.giveUp");
    }

    final void startNext() {
        shared.starter().startAnother(next());
    }

    final void offerHint() {
        if (allowsHints()) {
            head.add(button("command.hint", shared.hints()::giveNext));
        }
    }

    /** Returns a button that asks before it ends the game. */
    final Part.Button ending(String key, String question, Ending ending) {
        return button(key, () -> navigation.open(new EndingQuestion(shared, key, question, ending)));
    }

    /** Says what the game has come to in the records, and offers to share it. */
    final void offerToShare() {
        add(ProgressWords.effect(now.saved(), shared.progress()));
        if (game.origin().recordId().isPresent()) {
            foot.add(button("command.share", new Sharing(shared)::copyResult));
        }
    }
}
