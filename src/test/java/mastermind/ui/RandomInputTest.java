package mastermind.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.game.Notes;
import mastermind.presenter.Presenters;
import mastermind.presenter.board.RowState;
import mastermind.presenter.panel.VerdictState;
import mastermind.presenter.setup.CustomGame;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Repeats;
import mastermind.rules.RowIndex;
import mastermind.rules.Scoring;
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
            CustomGame terms = new CustomGame(
                    "3",
                    "5",
                    Repeats.values()[game / 2 % 3],
                    game % 4 > 0,
                    scorings.get(game % scorings.size()),
                    feedback,
                    Optional.of(any(List.of(Maker.values()), random)).filter(maker -> mode == Mode.BREAK),
                    game % 2 == 0 ? "" : "4",
                    "");
            player.interact(() -> {
                app.setup.chooseMode(mode);
                app.setup.startCustom(terms);
            });
            for (int batch = 0; batch < 3; batch++) {
                player.interact(() -> IntStream.range(0, INPUTS / 3)
                        .forEach(input -> any(inputs(app, random), random).run()));
            }
            assertThat(app.notices.problems.get()).as("%s", terms).isEmpty();
        }
        assertThat(home.resolve("errors.log")).doesNotExist();
    }

    @Test
    void aRowOfMarksThatAreNotKnownIsEnteredAndCorrected() {
        player.interact(() -> player.app.imports.paste("colours: 6\nfeedback: slots\n1234 .WB."));
        player.click("#accept");
        player.awaitConsistent();
        player.enter("5612?");
        player.interact(() -> player.app.rows.perform(RowState.Action.CORRECT, new RowIndex(1)));
        player.type(KeyCode.END);
        player.enter("w...");

        assertThat(player.app
                        .rows
                        .state
                        .get()
                        .rows()
                        .get(1)
                        .feedback()
                        .orElseThrow()
                        .marks())
                .hasToString("W...");
        assertThat(home.resolve("errors.log")).doesNotExist();
    }

    private static List<Runnable> inputs(Presenters app, Random random) {
        Runnable key = () -> app.draft.type(String.valueOf(KEYS.charAt(random.nextInt(KEYS.length()))));
        Runnable row = () -> {
            app.draft.clear();
            random.ints(1, 6).distinct().limit(3).forEach(colour -> app.draft.type(String.valueOf(colour)));
            key.run();
            app.entry.submit();
        };
        int slot = random.nextInt(3);
        return List.of(
                key,
                key,
                row,
                row,
                row,
                app.entry::submit,
                app.entry::enterAnyway,
                app.entry::cancel,
                app.draft::backspace,
                app.setup::undo,
                app.setup::redo,
                app.verdict::confirm,
                () -> app.draft.moveTo(random.nextInt(7)),
                () -> app.draft.step(1),
                () -> app.draft.cycleMark(slot),
                () -> app.draft.cycleKeyPeg(slot),
                () -> app.notes.cycle(new Notes.Cell(slot, random.nextInt(5))),
                () -> app.entry.state.get().keyChoices().stream()
                        .skip(slot)
                        .findFirst()
                        .ifPresent(choice -> app.draft.useKeys(choice.value())),
                () -> app.rows.perform(any(List.of(RowState.Action.values()), random), new RowIndex(slot)),
                () -> app.verdict.perform(any(List.of(VerdictState.Command.values()), random)));
    }

    private static <T> T any(List<T> values, Random random) {
        return values.get(random.nextInt(values.size()));
    }
}
