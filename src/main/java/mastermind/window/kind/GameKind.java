package mastermind.window.kind;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mastermind.game.Daily;
import mastermind.game.Ending;
import mastermind.game.Game;
import mastermind.game.Lesson;
import mastermind.game.Match;
import mastermind.game.SavedGame;
import mastermind.game.Turn;
import mastermind.window.friend.Sharing;
import mastermind.window.hint.HintCard;
import mastermind.window.parts.CardWriter;
import mastermind.window.parts.Part;
import mastermind.window.parts.Shared;
import mastermind.window.setup.GameMenus;
import mastermind.window.setup.ListForm;
import mastermind.wording.ProgressWords;
import mastermind.wording.Words;

/** A kind of game writes its own headline, and says which menus stand beside the tabs and which game comes next. */
public abstract class GameKind extends CardWriter {
    private static final int FIGURES_IN_A_LINE = 3;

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
        return game.isPuzzle() && game.isOver() ? new WalkThroughCard(shared) : new GuideCard(shared);
    }

    /** Starts what "New game" leads to. */
    public void startNew() {
        startNext();
    }

    /** Returns the button that undoes a step. On a daily it asks first, if that would count as help. */
    public Part.Button undo() {
        boolean costs = isAnUnaidedDaily() && session.undoTakesBackAMove();
        return button(
                        "menu.undo",
                        costs
                                ? () -> navigation.open(
                                        new Question(shared, "menu.undo", text("ask.undo"), session::undo))
                                : session::undo)
                .enabledIf(now.canUndo());
    }

    final boolean isAnUnaidedDaily() {
        return game.origin().daily().isPresent()
                && !now.saved().aided()
                && !shared.progress().hasFinished(game.origin());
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
        if (game.known().hasList()) {
            navigation.open(new ListForm(shared));
        } else {
            shared.starter().startAnother(next());
        }
    }

    final void offerHint() {
        if (allowsHints()) {
            head.add(button("command.hint", () -> HintCard.advance(shared)));
        }
    }

    /** Returns a button that asks before it ends the game. */
    final Part.Button ending(String key, String question, Ending ending) {
        return button(
                key,
                () -> navigation.open(new Question(shared, key, question, () -> session.play(game.declare(ending)))));
    }

    /**
     * Adds the figures of a finished game, what it has come to in the records, the next thing to do, and Share. A daily
     * leads to the day's other one.
     */
    final void offerWhatFollows(String againKey, List<Part> ownFigures) {
        add(ProgressWords.effect(now.saved(), shared.progress()));
        List<Part> figures = new ArrayList<>();
        Optional<Daily> daily = game.origin().daily();
        daily.map(shared.progress()::streakAt)
                .filter(streak -> streak > 0)
                .ifPresent(streak -> figures.add(figure(text("count.number", streak), text("ending.streak", streak))));
        figures.addAll(ownFigures);
        if (!figures.isEmpty()) {
            body.add(new Part.Table(FIGURES_IN_A_LINE, true, "", figures));
        }
        foot.add(daily.map(this::afterTheDaily).orElseGet(() -> main(againKey, this::startNext)));
        if (game.origin().recordId().isPresent()) {
            foot.add(button("command.share", new Sharing(shared)::copyResult));
        }
    }

    /** Returns the button that leads to the other daily of the same day, or back to Today if that is finished too. */
    private Part afterTheDaily(Daily played) {
        Optional<Daily> open = Stream.of(Daily.Kind.values())
                .map(kind -> new Daily(kind, played.day()))
                .filter(other -> other.id() != played.id() && !shared.progress().hasFinished(other))
                .findFirst();
        if (open.isEmpty()) {
            return main(
                    "again.today",
                    () -> navigation.showToday(Optional.of(played.day()).filter(shared.today()::isAfter)));
        }
        return new Part.Button(
                        "next-daily",
                        textOf("daily.next", open.get().kind()),
                        () -> shared.starter().startDaily(open.get()))
                .styled(Part.Button.MAIN);
    }
}
