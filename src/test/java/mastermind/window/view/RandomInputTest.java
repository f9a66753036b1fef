package mastermind.window.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.game.Notes;
import mastermind.notation.text.Spelling;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Repeats;
import mastermind.rules.RowIndex;
import mastermind.rules.Scoring;
import mastermind.window.Buttons;
import mastermind.window.board.RowsPresenter;
import mastermind.window.frame.Presenters;
import mastermind.window.frame.Screen;
import mastermind.window.parts.Card;
import mastermind.window.parts.Part;
import mastermind.wording.Words;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Seeded random input reaches the real views under every kind of feedback and rule, and nothing is thrown. */
@Tag("slow")
class RandomInputTest extends WindowFixture {
    private static final String KEYS = "1122334456?tbw.0";
    private static final int INPUTS = 90;

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "UNKNOWN")
    void noInputThrows(FeedbackKind feedback) {
        Random random = new Random(feedback.name().hashCode());
        Presenters app = player.app;
        List<Scoring> scorings = Stream.of(Scoring.values())
                .filter(scoring -> feedback != FeedbackKind.SLOTS || scoring.hasMarks())
                .toList();
        for (int game = 0; game < Scoring.values().length; game++) {
            Mode mode = List.of(Mode.ASSIST, Mode.BREAK, Mode.MAKE).get(game % 3);
            String terms = "pegs: 3 / colours: 5 / repeats: " + Spelling.of(Repeats.values()[game / 2 % 3])
                    + " / leading-zero: " + (game % 4 > 0 ? "yes" : "no") + " / scoring: "
                    + Spelling.of(scorings.get(game % scorings.size())) + " / feedback: " + Spelling.of(feedback)
                    + (game % 2 == 0 ? "" : " / tries: 4");
            player.interact(() -> {
                app.shared.navigation().close();
                Buttons.press(app, Words.of("mode", mode));
                if (mode == Mode.BREAK) {
                    Buttons.press(app, Words.of("opponent.choice", any(List.of(Maker.values()), random)));
                }
                Buttons.startCustom(app, terms);
            });
            for (int batch = 0; batch < 3; batch++) {
                player.interact(() -> IntStream.range(0, INPUTS / 3)
                        .forEach(input -> any(inputs(app, random), random).run()));
            }
            assertThat(app.shared.notices().problems.get()).as("%s", terms).isEmpty();
        }
        assertThat(home.resolve("errors.log")).doesNotExist();
    }

    @Test
    void aRowOfMarksThatAreNotKnownIsEnteredAndCorrected() {
        player.interact(() -> player.app.imports.paste("colours: 6\nfeedback: slots\n1234 .WB."));
        player.click("#import-accept");
        player.awaitConsistent();
        player.enter("5612?");
        player.interact(() -> player.app.board.rows().perform(RowsPresenter.Action.CORRECT, new RowIndex(1)));
        player.type(KeyCode.END);
        player.enter("w...");

        assertThat(player.app
                        .board
                        .rows()
                        .state()
                        .rows()
                        .get(1)
                        .feedback()
                        .orElseThrow()
                        .marks())
                .hasToString("W...");
        assertThat(home.resolve("errors.log")).doesNotExist();
    }

    private static List<Runnable> inputs(Presenters app, Random random) {
        Runnable key = () -> app.board.draft().type(String.valueOf(KEYS.charAt(random.nextInt(KEYS.length()))));
        Runnable row = () -> {
            app.board.draft().clear();
            random.ints(1, 6)
                    .distinct()
                    .limit(3)
                    .forEach(colour -> app.board.draft().type(String.valueOf(colour)));
            key.run();
            app.board.entry().submit();
        };
        int slot = random.nextInt(3);
        Runnable onCard = () -> {
            Screen screen = app.screen();
            List<Part> buttons = screen.page()
                    .map(Stream::of)
                    .orElse(Stream.concat(screen.cards().stream(), screen.warning().stream()))
                    .flatMap(Card::parts)
                    .filter(Part.Button.class::isInstance)
                    .toList();
            if (!buttons.isEmpty()) {
                app.press((Part.Button) any(buttons, random));
            }
        };
        return List.of(
                key,
                key,
                row,
                row,
                row,
                app.board.entry()::submit,
                app.board.entry()::enterAnyway,
                app.board.entry()::cancel,
                app.board.draft()::backspace,
                app.shared.session()::undo,
                app.shared.session()::redo,
                onCard,
                onCard,
                onCard,
                () -> app.board.draft().moveTo(random.nextInt(7)),
                () -> app.board.draft().step(1),
                () -> app.board.draft().cycleMark(slot),
                () -> app.board.draft().cycleKeyPeg(slot),
                () -> app.board.notes().cycle(new Notes.Cell(slot, random.nextInt(5))),
                () -> app.board
                        .notes()
                        .actionsAt(new Notes.Cell(slot, slot))
                        .forEach(item -> ((Part.Button) item).action().run()),
                () -> app.board
                        .rows()
                        .perform(any(List.of(RowsPresenter.Action.values()), random), new RowIndex(slot)));
    }

    private static <T> T any(List<T> values, Random random) {
        return values.get(random.nextInt(values.size()));
    }
}
