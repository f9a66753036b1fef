package mastermind.window.frame;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import mastermind.game.Daily;
import mastermind.game.Game;
import mastermind.game.Notes;
import mastermind.game.Progress;
import mastermind.game.Turn;
import mastermind.session.work.Services;
import mastermind.store.Settings;
import mastermind.store.Store;
import mastermind.window.advice.AdviceCard;
import mastermind.window.advice.CodesCard;
import mastermind.window.advice.RatingCard;
import mastermind.window.board.Board;
import mastermind.window.cheat.CauseCard;
import mastermind.window.cheat.LieQuestionCard;
import mastermind.window.cheat.LuckCard;
import mastermind.window.files.ExportPresenter;
import mastermind.window.files.ImportPresenter;
import mastermind.window.files.PositionList;
import mastermind.window.friend.RivalCard;
import mastermind.window.friend.ScoreCard;
import mastermind.window.hint.HintCard;
import mastermind.window.hint.ProofCard;
import mastermind.window.kind.GameKind;
import mastermind.window.kind.ListCard;
import mastermind.window.parts.Card;
import mastermind.window.parts.CardWriter;
import mastermind.window.parts.Notices;
import mastermind.window.parts.Part;
import mastermind.window.parts.Shared;
import mastermind.window.review.ReviewCard;
import mastermind.window.today.CalendarCard;
import mastermind.window.today.DailyCard;
import mastermind.window.today.LessonsCard;
import mastermind.window.today.PuzzleRatingCard;
import mastermind.window.today.WelcomeCard;

/**
 * This class puts the features of one window together. It writes the {@link Screen}, and takes every press of a button.
 */
public final class Presenters {
    public final Shared shared;
    public final Board board;
    public final ImportPresenter imports;
    public final ExportPresenter exports;

    private final PositionList positions;
    private final CardWriter welcome;

    /** The first of these that has something to say is the main card. A new card takes its place in this list. */
    private final List<CardWriter> mainCards;

    /**
     * {@code onSettings} hears the settings as soon as they are read, since the window can start on its look with those
     * alone.
     */
    public Presenters(Store store, Services services, Notices notices, Random random, Consumer<Settings> onSettings) {
        boolean firstLaunch = store.isUnused();
        Settings stored = store.settings();
        onSettings.accept(stored);
        shared = Shared.open(store, stored, services, notices, random);
        board = new Board(shared);
        exports = new ExportPresenter(shared);
        positions = new PositionList(shared);
        imports = new ImportPresenter(shared, exports, positions);
        Progress progress = store.progress();
        // The window opens on Today if a streak is at stake, unless a daily of today is already in front.
        boolean atStake = Stream.of(Daily.Kind.values())
                .map(kind -> new Daily(kind, shared.today()))
                .anyMatch(daily -> progress.streakAt(daily) > 0 && !progress.hasFinished(daily));
        Optional<LocalDate> dayInFront =
                shared.session().game().origin().daily().map(Daily::day);
        if (atStake && !dayInFront.equals(Optional.of(shared.today()))) {
            shared.navigation().showToday(Optional.empty());
        }
        welcome = new WelcomeCard(shared, firstLaunch);
        mainCards = List.of(
                new ProofCard(shared),
                new CodesCard(shared),
                new HintCard(shared),
                new RatingCard(shared),
                new LieQuestionCard(shared),
                new ReviewCard(shared),
                new LuckCard(shared),
                new CauseCard(shared));
    }

    public Screen screen() {
        boolean today = shared.navigation().showsToday();
        List<Card> cards = new ArrayList<>();
        Card main = today ? writeToday(cards) : writePanel(cards);
        Game game = shared.session().game();
        boolean showsNotes = !today
                && cards.stream().noneMatch(Card::tall)
                && game.turn() != Turn.FRIEND_HIDES
                && (game.playerGuesses() || game.maker().isPerson());
        return new Screen(
                new Menus(shared, board, imports, exports).card().orElseThrow(),
                new Tabs(shared).card().orElseThrow(),
                new StatusLine(shared).card().orElseThrow(),
                new ProblemsCard(shared).card(),
                today,
                cards,
                main,
                showsNotes,
                board.entry().card(),
                shared.navigation().page().flatMap(CardWriter::card),
                game.isOver() ? Notes.NONE : shared.session().notes());
    }

    /**
     * This is the one guard against a stale click. The view may be a moment behind, so the screen is written again, and
     * a button acts only if it is still there, as the new screen has it.
     */
    public void press(Part.Button pressed) {
        screen().parts()
                .filter(part -> part.key().equals(pressed.key()) && part.label().equals(pressed.label()))
                .map(Part.Button.class::cast)
                .filter(button -> button.state() != Part.Button.State.DISABLED)
                .findFirst()
                .ifPresent(button -> button.action().run());
        shared.navigation().changed();
    }

    /**
     * Adds the cards beside the board, and returns the main one. The advice stands alone, or under the card of causes.
     */
    private Card writePanel(List<Card> cards) {
        GameKind kind = GameKind.of(shared);
        Stream.of(positions, kind, new ListCard(shared), new ScoreCard(shared), new RivalCard(shared))
                .forEach(writer -> writer.card().ifPresent(cards::add));
        if (cards.get(0).tall()) {
            return cards.get(0);
        }
        Optional<Card> main = firstOf(mainCards);
        main.ifPresent(cards::add);
        if (main.stream().allMatch(card -> card.id().equals(CauseCard.ID))) {
            new AdviceCard(shared).card().ifPresent(cards::add);
        }
        if (cards.size() == 1) {
            firstOf(List.of(welcome, kind.restingCard())).ifPresent(cards::add);
        }
        return main.orElse(cards.get(cards.size() - 1));
    }

    private Card writeToday(List<Card> cards) {
        Stream.of(
                        new DailyCard(shared),
                        new CalendarCard(shared),
                        new PuzzleRatingCard(shared),
                        new LessonsCard(shared))
                .forEach(writer -> writer.card().ifPresent(cards::add));
        return cards.get(0);
    }

    private static Optional<Card> firstOf(List<CardWriter> writers) {
        return writers.stream().map(CardWriter::card).flatMap(Optional::stream).findFirst();
    }
}
