package mastermind.presenter.panel;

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

    private final Variable<Boolean> offering;

    /** Of the lesson on the board; or at the very first launch the offer, until the player answers or plays a row. */
    public final Watched<Optional<Card.Learning>> state;

    private final GameStarter starter;

    public LearnPresenter(Session session, GameStarter starter, boolean firstLaunch) {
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
