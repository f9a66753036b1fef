package mastermind.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.input.ScrollEvent;
import javafx.stage.Stage;
import mastermind.game.Alphabets;
import mastermind.game.Game;
import mastermind.launch.DesktopApplication;
import mastermind.notation.GameWriter;
import mastermind.notation.text.Format;
import mastermind.rules.Clue;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.session.analysis.Findings;
import mastermind.testing.RandomPositions;
import mastermind.window.Buttons;
import mastermind.window.frame.Presenters;

/** The real window, which needs a display: Submit to verdict, and the longest pause of the JavaFX thread. */
public final class WindowBench extends Application {
    private static final int ROWS = 100;

    private Presenters app;
    private Stage stage;
    private volatile Runnable afterPulse = () -> {};

    /** JavaFX on the class path needs a launcher that is not an {@code Application}. */
    static final class Start {
        private Start() {}

        public static void main(String[] arguments) {
            QuietLaunch.run(WindowBench.class);
        }
    }

    @Override
    public void start(Stage window) throws IOException {
        stage = window;
        app = new DesktopApplication(Files.createTempDirectory(Path.of("target"), "home"), new Random(1)).show(stage);
        stage.getScene().addPostLayoutPulseListener(() -> afterPulse.run());
        new Thread(() -> {
                    frameWhen(() -> true);
                    measure();
                    Runtime.getRuntime().halt(0);
                })
                .start();
    }

    private void measure() {
        Position position = RandomPositions.honest(new Rules(10, 100), ROWS, new Random(1));
        onFx(() -> {
            Buttons.press(app, "mode-assist", "board-contest");
        });
        // A player sees the board before the first row. The second frame waits until the first is painted.
        frameWhen(() -> true);
        frameWhen(() -> true);
        Timings verdicts = new Timings();
        // A search of the whole scene in every frame would be counted too.
        Node headline = stage.getScene().lookup("#headline");
        for (Clue clue : position.rows()) {
            onFx(() -> {
                app.board.draft().use(clue.guess());
                app.board
                        .draft()
                        .addKeyPegs(clue.feedback().black(), clue.feedback().white());
            });
            // A finger takes this long to get from the last peg to Enter.
            LockSupport.parkNanos(200_000_000);
            verdicts.time(() -> {
                onFx(app.board.entry()::submit);
                return frameWhen(() -> headline.getPseudoClassStates().contains(PseudoClass.getPseudoClass("good")));
            });
        }
        System.out.printf("Submit to the frame with the verdict, %d rows at 10x100: %s ms%n", ROWS, verdicts);
        System.out.printf("Opening another such game holds the JavaFX thread for: %s ms%n", opening());
        System.out.printf("Waits for the JavaFX thread while it is analysed and scrolled: %s ms%n", scrolling());
    }

    private Timings opening() {
        Position position = RandomPositions.honest(new Rules(10, 100), ROWS, new Random(2));
        onFx(() -> app.imports.paste(GameWriter.copy(Game.copiedFrom(position, Alphabets.fromOne(100)), Format.TYPED)));
        frameWhen(() -> app.shared.navigation().page().isPresent());
        Timings held = new Timings();
        held.time(() -> {
            onFx(() -> Buttons.press(app, "import.accept"));
            frameWhen(() -> true);
            return onFx(() -> {});
        });
        return held;
    }

    private Timings scrolling() {
        Timings waits = new Timings();
        Node rows = stage.getScene().lookup("#rows");
        for (int tick = 0;
                tick < 1000 || app.shared.analysis().findings().status() == Findings.Status.WORKING;
                tick++) {
            double pixels = tick / 250 % 2 == 0 ? 14 : -14;
            waits.time(() -> onFx(() -> rows.fireEvent(wheel(pixels))));
            LockSupport.parkNanos(4_000_000);
        }
        return waits;
    }

    private static ScrollEvent wheel(double pixels) {
        return new ScrollEvent(
                ScrollEvent.SCROLL,
                0,
                0,
                0,
                0,
                false,
                false,
                false,
                false,
                false,
                false,
                0,
                pixels,
                0,
                pixels,
                ScrollEvent.HorizontalTextScrollUnits.NONE,
                0,
                ScrollEvent.VerticalTextScrollUnits.NONE,
                0,
                0,
                null);
    }

    private boolean frameWhen(BooleanSupplier condition) {
        CompletableFuture<Boolean> seen = new CompletableFuture<>();
        afterPulse = () -> {
            if (condition.getAsBoolean()) {
                seen.complete(true);
            } else {
                Platform.requestNextPulse();
            }
        };
        Platform.runLater(Platform::requestNextPulse);
        return seen.join();
    }

    private static CompletableFuture<Void> onFx(Runnable work) {
        CompletableFuture<Void> done = CompletableFuture.runAsync(work, Platform::runLater);
        done.join();
        return done;
    }
}
