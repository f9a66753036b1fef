package mastermind.launch;

import java.util.List;
import java.util.stream.IntStream;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.util.Duration;
import mastermind.presenter.Presenters;
import mastermind.presenter.files.Example;
import mastermind.presenter.panel.VerdictState;

/** Opens the usual window, visits each mode, and closes. */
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
        Runnable row = () -> {
            app.draft.fillRest(0);
            app.entry.submit();
        };
        return List.of(
                row,
                () -> app.verdict.perform(VerdictState.Command.HINT),
                () -> app.verdict.perform(VerdictState.Command.HINT),
                () -> app.settings.chooseDark(!app.settings.state.get().dark()),
                () -> app.imports.openExample(Example.ONE_SLIP),
                () -> app.imports.openExample(Example.KNUTH),
                app.today::show,
                app.ladder::nextPuzzle,
                () -> app.setup.chooseMode(app.setup.state.get().modes().get(0).value()));
    }

    @Override
    public void stop() {
        desktop.stop();
    }
}
