package mastermind.window.kind;

import java.util.List;
import java.util.Optional;
import mastermind.game.Lesson;
import mastermind.game.Mode;
import mastermind.game.SavedGame;
import mastermind.window.parts.CardWriter;
import mastermind.window.parts.Part;
import mastermind.window.parts.Shared;
import mastermind.window.parts.Tone;

/**
 * This kind of game is a lesson: a small puzzle, or a short game against the evasive maker, with a card that teaches
 * its idea.
 */
final class LessonGame extends GameKind {
    private final Lesson lesson;

    LessonGame(Shared shared, Lesson lesson) {
        super(shared);
        this.lesson = lesson;
    }

    @Override
    protected void write() {
        if (!game.isOver()) {
            title("lesson.number", lesson.number(), Lesson.values().length);
            add(
                    lesson.isPuzzle()
                            ? text("puzzle.task")
                            : text(
                                    "verdict.triesLeft",
                                    game.position().triesLeft().orElseThrow()));
            offerHint();
            return;
        }
        tone = game.isWon() ? Tone.GOOD : Tone.NEUTRAL;
        titled(
                game.isWon()
                        ? text("lesson.solved")
                        : textOf("ending", game.ending().orElseThrow()));
        if (isToBeRepeated()) {
            say("lesson.lost");
        } else if (lesson.next().isEmpty()) {
            say("lesson.lastSolved");
        }
        foot.add(main(
                isToBeRepeated() ? "again.sameLesson" : lesson.next().isPresent() ? "again.lesson" : "bar.new",
                this::startNext));
    }

    @Override
    public List<Part> menus() {
        return List.of();
    }

    @Override
    public CardWriter restingCard() {
        return game.isOver() && lesson.isPuzzle()
                ? super.restingCard()
                : new CardWriter(shared, "lesson") {
                    @Override
                    protected void write() {
                        titled(textOf("technique", lesson));
                        add(textOf("lesson.text", lesson));
                    }
                };
    }

    /** An ordinary game follows the last lesson. */
    @Override
    SavedGame next() {
        return (isToBeRepeated() ? Optional.of(lesson) : lesson.next())
                .map(next -> new SavedGame(next.game()))
                .orElseGet(() -> shared.newGames().first(Mode.BREAK));
    }

    private boolean isToBeRepeated() {
        return game.isOver() && !game.isWon() && !lesson.isPuzzle();
    }
}
