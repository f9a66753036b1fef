package mastermind.ui;

import javafx.animation.PauseTransition;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuBar;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.util.Duration;
import mastermind.presenter.Presenters;
import mastermind.presenter.panel.StatusPresenter;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.ShrinkToFit;
import mastermind.ui.parts.Spoken;
import mastermind.wording.Words;
import org.kordamp.ikonli.feather.Feather;

/** The line of the menus, with remarks. It ends in the way to the Today page, or in Cancel for a search that lasts. */
final class StatusView extends HBox {
    /** Most searches end sooner than this, and a bar that flashed for each would only distract. */
    private static final Duration PATIENCE = Duration.millis(400);

    StatusView(Presenters presenters, MenuBar menus) {
        getStyleClass().add("status-line");
        menus.setMinWidth(USE_PREF_SIZE);
        Label remark = Controls.paragraph("", "remark");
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
        working.setId("working");
        HBox stopped = Controls.line(
                new Label(Words.text("status.stopped")),
                Controls.small(
                        Controls.button("resume-search", Words.text("status.resume"), presenters.status::resume)));
        Button games = today(presenters);
        // Side by side, they would leave a narrow window no room for the remark.
        games.visibleProperty()
                .bind(working.visibleProperty().or(stopped.visibleProperty()).not());
        games.managedProperty().bind(games.visibleProperty());
        getChildren().addAll(menus, remarkRoom, working, stopped, games);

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
    }

    private static Button today(Presenters presenters) {
        Button button = Controls.styled(
                Controls.small(Controls.button("today", Words.text("today.name"), presenters.today::show)),
                "flat",
                "daily");
        button.setGraphic(Controls.icon(Feather.SUN));
        presenters.daily.waiting.watch(waiting -> {
            Controls.mark(button, "played", !waiting);
            Spoken.say(button, Words.sentences(button.getText() + ".", waiting ? "" : Words.text("daily.played")));
        });
        return button;
    }
}
