package mastermind.launch;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.util.Duration;
import mastermind.game.GameKey;
import mastermind.game.Mode;
import mastermind.window.files.Example;
import mastermind.window.frame.Presenters;
import mastermind.window.parts.Shared;

/** This application opens the usual window, tries the common features by itself, and closes. */
public final class TrainingApplication extends Application {
    private static final Duration PAUSE = Duration.millis(500);

    private final DesktopApplication desktop = new DesktopApplication();

    @Override
    public void start(Stage stage) {
        Presenters app = desktop.show(stage);
        List<Runnable> steps = tour(app);
        Timeline tour = new Timeline(IntStream.range(0, steps.size())
                .mapToObj(at -> new KeyFrame(
                        PAUSE.multiply(at + 1), event -> steps.get(at).run()))
                .toArray(KeyFrame[]::new));
        tour.setOnFinished(event -> Platform.exit());
        tour.play();
    }

    private static List<Runnable> tour(Presenters app) {
        Shared shared = app.shared;
        return List.of(
                () -> {
                    app.board.draft().fillRest();
                    app.board.entry().submit();
                },
                shared.hints()::giveNext,
                shared.hints()::giveNext,
                () -> shared.preferences().change(settings -> settings.withDark(!settings.dark())),
                () -> app.imports.openExample(Example.ONE_SLIP),
                () -> app.imports.openExample(Example.KNUTH),
                () -> shared.navigation().showToday(Optional.empty()),
                () -> shared.starter().goTo(GameKey.of(Mode.PUZZLE)),
                () -> shared.starter().goTo(GameKey.of(Mode.BREAK)));
    }

    @Override
    public void stop() {
        desktop.stop();
    }
}
