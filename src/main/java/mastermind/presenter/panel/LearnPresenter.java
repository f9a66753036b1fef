package mastermind.presenter.panel;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mastermind.game.Lesson;
import mastermind.presenter.state.Choice;
import mastermind.presenter.state.GameStarter;
import mastermind.session.Preferences;
import mastermind.session.Session;
import mastermind.store.Settings;
import mastermind.watch.Variable;
import mastermind.watch.Watched;
import mastermind.wording.Words;

/** The path for a first-time player: scoring by example, and then the lessons, which are ticked off as they are done. */
public final class LearnPresenter {

    private final Variable<Boolean> offering;

    /** Of the lesson on the board; or at the very first launch the offer, until the player answers or plays a row. */
    public final Watched<Optional<Card.Learning>> state;

    /** Those that are done are selected. */
    public final Watched<List<Choice<Lesson>>> lessons;

    private final GameStarter starter;

    public LearnPresenter(Session session, Preferences preferences, GameStarter starter, boolean firstLaunch) {

        lessons = preferences
                .settings()
                .map(Settings::learnt)
                .map(learnt -> Stream.of(Lesson.values())
                        .map(lesson -> new Choice<>(
                                lesson,
                                Words.text("step.numbered", lesson.number(), Words.of("lesson.title", lesson)),
                                learnt.contains(lesson)))
                        .toList());
        session.state
                .map(now ->
                        now.game().origin().lesson().filter(lesson -> now.game().isWon()))
                .watch(won -> won.ifPresent(lesson -> preferences.change(settings -> settings.withLearnt(lesson))));
        this.starter = starter;
        offering = new Variable<>(firstLaunch);
        state = session.state
                .map(now -> now.game().origin().lesson())
                .combine(
                        offering,
                        (shown, offered) -> shown.map(lesson -> new Card.Learning(
                                        Words.of("lesson.title", lesson), Words.of("lesson.text", lesson), false))
                                .or(() -> Optional.of(new Card.Learning(
                                                Words.text("learn.offerTitle"), Words.text("learn.offer"), true))
                                        .filter(offer -> offered)));
        session.state.map(now -> now.game().rows()).onChange(this::endOffer);
    }

    public void endOffer() {
        offering.set(false);
    }

    /** The first that is not done, if any. */
    public Optional<Lesson> upNext() {
        return lessons.get().stream()
                .filter(lesson -> !lesson.selected())
                .map(Choice::value)
                .findFirst();
    }

    public void start(Lesson lesson) {
        starter.startLesson(lesson);
    }
}
