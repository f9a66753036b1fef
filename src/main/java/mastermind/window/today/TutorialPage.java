package mastermind.window.today;

import java.util.List;
import java.util.stream.Stream;
import mastermind.game.Lesson;
import mastermind.window.parts.CardWriter;
import mastermind.window.parts.Part;
import mastermind.window.parts.ScoringDiagram;
import mastermind.window.parts.Shared;

/** This page teaches the scoring by three examples, and then leads to the first lesson that is not done. */
public final class TutorialPage extends CardWriter {
    private static final List<String> LEADS = List.of("learn.plain", "learn.guessRepeats", "learn.secretRepeats");

    private final List<ScoringDiagram> examples = ScoringDiagram.examples();
    private int page;

    public TutorialPage(Shared shared) {
        super(shared, "tutorial");
    }

    @Override
    protected void write() {
        title("learn.accept");
        closedBy(navigation::close);
        say(LEADS.get(page));
        body.add(new Part.Scored(examples.get(page)));
        Lesson next = Stream.of(Lesson.values())
                .filter(lesson -> !shared.settings().learnt().contains(lesson))
                .findFirst()
                .orElse(Lesson.NO_KEYS);
        foot.add(button("hint.back", () -> page--).enabledIf(page > 0));
        foot.add(
                page + 1 < LEADS.size()
                        ? main("learn.next", () -> page++)
                        : main(
                                "learn.goOn",
                                () -> {
                                    navigation.close();
                                    shared.starter().startLesson(next);
                                },
                                next.number()));
    }
}
