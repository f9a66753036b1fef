package mastermind.ui;

import javafx.animation.PauseTransition;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuBar;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.util.Duration;
import mastermind.presenter.Presenters;
import mastermind.presenter.panel.StatusPresenter;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.ShrinkToFit;
import mastermind.wording.Words;

/** The line of the menus, with remarks, the seed, and progress with Cancel for a search that lasts. */
final class StatusView extends HBox {
    /** Most searches end sooner than this, and a bar that flashed for each would only distract. */
    private static final Duration PATIENCE = Duration.millis(400);

    StatusView(Presenters presenters, MenuBar menus) {
        getStyleClass().add("status-line");
        menus.setMinWidth(USE_PREF_SIZE);
        Label remark = Controls.label("", "remark");
        remark.setId("remark");
        presenters.notices.remark.watch(remark::setText);
        ShrinkToFit remarkRoom = new ShrinkToFit(remark);
        setHgrow(remarkRoom, Priority.ALWAYS);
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
        getChildren().addAll(menus, remarkRoom, working, stopped, seed);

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
