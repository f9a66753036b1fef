package mastermind.presenter.progress;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mastermind.game.Lesson;
import mastermind.game.SavedGame;
import mastermind.presenter.state.Choice;
import mastermind.presenter.state.GameStarter;
import mastermind.session.Session;
import mastermind.watch.Variable;
import mastermind.watch.Watched;
import mastermind.wording.Words;

/** The path for a first-time player: scoring by example, and then a lesson for each technique. */
public final class LearnPresenter {
    public record Teaching(String title, String text) {}

    private final Variable<Boolean> offering;

    /** True only at the very first launch, until the player answers or plays a row. */
    public final Watched<Boolean> offered;

    /** Of the lesson that is on the board. */
    public final Watched<Optional<Teaching>> teaching;

    private final GameStarter starter;

    public LearnPresenter(Session session, GameStarter starter, boolean firstLaunch) {
        this.starter = starter;
        offering = new Variable<>(firstLaunch);
        offered = offering;
        teaching = session.state
                .map(now -> now.game().origin().lesson())
                .map(shown -> shown.map(
                        lesson -> new Teaching(Words.of("lesson.title", lesson), Words.of("lesson.text", lesson))));
        session.state.map(now -> now.game().rows()).onChange(this::endOffer);
    }

    public void endOffer() {
        offering.set(false);
    }

    public List<Choice<Lesson>> lessons() {
        return Stream.of(Lesson.values())
                .map(lesson -> new Choice<>(
                        lesson, Words.text("step.numbered", lesson.number(), Words.of("lesson.title", lesson)), false))
                .toList();
    }

    public void start(Lesson lesson) {
        starter.start(new SavedGame(lesson.game()), "");
    }
}
