package mastermind.window.today;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mastermind.game.Daily;
import mastermind.game.Result;
import mastermind.game.SavedGame;
import mastermind.window.friend.Sharing;
import mastermind.window.parts.CardWriter;
import mastermind.window.parts.Part;
import mastermind.window.parts.Shared;
import mastermind.wording.Words;

/** This card offers the code and the puzzle of the chosen day, with the streak of each. */
public final class DailyCard extends CardWriter {
    public DailyCard(Shared shared) {
        super(shared, "daily");
    }

    @Override
    protected void write() {
        LocalDate day = navigation.day().orElse(shared.today());
        title(day.equals(shared.today()) ? "today.title" : "today.day", Words.date(day));
        List<Part> streaks = new ArrayList<>();
        boolean leads = true;
        for (Daily.Kind kind : Daily.Kind.values()) {
            leads &= offer(new Daily(kind, day), leads);
            int streak = shared.progress().streakAt(new Daily(kind, shared.today()));
            streaks.add(figure(
                    text("count.number", streak),
                    textOf("daily.streak", kind, streak, shared.progress().bestStreak(kind))));
        }
        body.add(new Part.Table(2, true, "", streaks));
    }

    /**
     * Adds a line for one daily, and returns whether that is finished. The first one that is not has the main button.
     */
    private boolean offer(Daily daily, boolean leads) {
        Optional<Result> result = shared.progress().resultOf(daily).filter(Result::finished);
        Optional<SavedGame> kept = session.kept(daily.ownKey().orElseThrow());
        boolean begun = kept.filter(SavedGame::isBegun).isPresent();
        String open = daily.day().isBefore(shared.today()) ? "today.missed" : "today.new";
        Part words = column(
                strong(textOf("daily.name", daily.kind())),
                muted(result.map(this::outcome).orElse(text(begun ? "today.underWay" : open))));
        String again = kept.filter(saved -> saved.game().isOver()).isPresent() ? "today.look" : "today.practise";
        Part.Button play = new Part.Button(
                "play-" + Words.id(daily.kind()),
                text(result.isPresent() ? again : begun ? "today.goOn" : "today.play"),
                () -> shared.starter().startDaily(daily));
        body.add(
                result.isEmpty()
                        ? line(words, play.styled(leads ? Part.Button.MAIN : ""))
                        : line(
                                words,
                                new Part.Button(
                                        "share-" + Words.id(daily.kind()),
                                        text("command.share"),
                                        () -> new Sharing(shared).copyResult(daily)),
                                play));
        return result.isPresent();
    }

    private String outcome(Result result) {
        String won = result.isPuzzle() ? "today.solved" : "today.won";
        return Words.sentences(
                text(result.won() ? won : "today.lost", result.isPuzzle() && result.aided() ? 0 : result.guesses()),
                result.aided() ? text("today.helped") : "",
                result.late() ? text("today.late") : "");
    }
}
