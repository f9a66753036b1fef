package mastermind.window.today;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mastermind.game.Lesson;
import mastermind.window.parts.CardWriter;
import mastermind.window.parts.Part;
import mastermind.window.parts.Shared;
import mastermind.wording.Words;

/**
 * This card lists the lessons, and ticks those that are done. Each that teaches a technique offers a puzzle to practise
 * it.
 */
public final class LessonsCard extends CardWriter {
    public LessonsCard(Shared shared) {
        super(shared, "lessons");
    }

    @Override
    protected void write() {
        title("learn.lessons");
        List<Part> cells = new ArrayList<>();
        for (Lesson lesson : Lesson.values()) {
            cells.add(new Part.Text(
                    shared.settings().learnt().contains(lesson) ? "✓" : text("count.number", lesson.number()),
                    "muted"));
            cells.add(new Part.Button(
                            "lesson-" + Words.id(lesson),
                            textOf("technique", lesson),
                            () -> shared.starter().startLesson(lesson))
                    .styled(Part.Button.LINK));
            cells.add(
                    !lesson.isPuzzle()
                            ? plain("")
                            : new Part.Button(
                                            "practise-" + Words.id(lesson),
                                            text("today.practise"),
                                            () -> shared.starter()
                                                    .start(shared.newGames().onTheLadder(Optional.of(lesson)), ""))
                                    .styled(Part.Button.LINK));
        }
        body.add(table(3, cells));
    }
}
