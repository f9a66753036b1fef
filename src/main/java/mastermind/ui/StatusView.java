package mastermind.ui;

import javafx.animation.PauseTransition;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import mastermind.presenter.Presenters;
import mastermind.presenter.panel.StatusPresenter;
import mastermind.ui.parts.Controls;
import mastermind.wording.Words;
import org.controlsfx.control.StatusBar;

/** Remarks, the seed, and progress with Cancel for a search that lasts. */
final class StatusView extends StatusBar {
    /** Most searches end sooner than this, and a bar that flashed for each would only distract. */
    private static final Duration PATIENCE = Duration.millis(400);

    StatusView(Presenters presenters) {
        presenters.notices.remark.watch(this::setText);
        ProgressBar bar = new ProgressBar(0);
        HBox working = Controls.line(
                new Label(Words.text("status.working")),
                bar,
                Controls.small(
                        Controls.button("cancel-search", Words.text("status.cancel"), presenters.status::cancel)));
        HBox stopped = Controls.line(
                new Label(Words.text("status.stopped")),
                Controls.small(
                        Controls.button("resume-search", Words.text("status.resume"), presenters.status::resume)));
        Button seed = Controls.small(Controls.button("seed", "", presenters.exports::copySeed));
        seed.getStyleClass().add("flat");
        seed.setTooltip(new Tooltip(Words.text("status.seedTip")));
        getRightItems().add(Controls.line(working, stopped, seed));

        PauseTransition patience = new PauseTransition(PATIENCE);
        patience.setOnFinished(event -> Controls.showIf(working, true));
        presenters.status.state.map(StatusPresenter.State::share).watch(bar::setProgress);
        presenters.status.state.watch(status -> Controls.showIf(stopped, status.stopped()));
        presenters.status.state.map(StatusPresenter.State::working).watch(isWorking -> {
            patience.stop();
            Controls.showIf(working, false);

            if (isWorking) {
                patience.playFromStart();
            }
        });
        presenters.setup.state.watch(setup -> {
            seed.setText(Words.text("status.seed", setup.seed()));
            Controls.showIf(seed, !setup.seed().isEmpty());
        });
    }
}
