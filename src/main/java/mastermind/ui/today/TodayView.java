package mastermind.ui.today;

import java.util.IntSummaryStatistics;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Polyline;
import mastermind.game.Daily;
import mastermind.presenter.Presenters;
import mastermind.presenter.progress.DailyPresenter;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.Spoken;
import mastermind.watch.Watched;
import mastermind.wording.Words;

/** The Today page: the dailies and their calendar, beside the puzzle rating and the techniques. */
public final class TodayView extends GridPane {
    private static final double HALF = 50;

    public TodayView(Presenters presenters) {
        setId("today-page");
        getStyleClass().add("today");
        setMinSize(0, 0);
        ColumnConstraints half = new ColumnConstraints();
        half.setPercentWidth(HALF);
        getColumnConstraints().addAll(half, half);
        addRow(
                0,
                side(dailies(presenters), new CalendarView(presenters)),
                side(rating(presenters), new SkillsView(presenters)));
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                presenters.today.close();
            }
        });
    }

    /** Gives the keyboard to the first daily. */
    public void focusFirst() {
        applyCss();
        Optional.ofNullable(lookup("#play-daily-code")).ifPresent(Node::requestFocus);
    }

    private static Node side(Region top, Region rest) {
        VBox side = Controls.styled(new VBox(top, rest), "cards");
        top.setMinHeight(USE_PREF_SIZE);
        VBox.setVgrow(rest, Priority.ALWAYS);
        setVgrow(side, Priority.ALWAYS);
        return side;
    }

    private static Region dailies(Presenters presenters) {
        Label title = Controls.label("", "page-title");
        VBox card = Controls.styled(Controls.column(title), "card");
        for (Daily.Kind kind : Daily.Kind.values()) {
            card.getChildren()
                    .add(offer(
                            kind,
                            presenters.daily.state.map(state -> state.stream()
                                    .flatMap(shown -> shown.offers().stream())
                                    .filter(offer -> offer.daily().kind() == kind)
                                    .findAny()),
                            presenters));
        }
        HBox streaks = Controls.styled(Controls.line(), "streaks");
        card.getChildren().add(streaks);
        presenters.daily.state.watch(state -> state.ifPresent(shown -> {
            title.setText(shown.title());
            streaks.getChildren()
                    .setAll(shown.streaks().stream()
                            .map(figure -> {
                                Label value = Controls.label(figure.value(), "figure");
                                value.setMinWidth(Region.USE_PREF_SIZE);
                                return Controls.line(value, Controls.paragraph(figure.caption(), "muted"));
                            })
                            .toList());
        }));
        return card;
    }

    private static Node offer(Daily.Kind kind, Watched<Optional<DailyPresenter.Offer>> offer, Presenters presenters) {
        Label name = Controls.label("", "strong");
        Label status = Controls.paragraph("", "muted");
        VBox words = new VBox(name, status);
        HBox.setHgrow(words, Priority.ALWAYS);
        Button copy = Controls.small(Controls.button(
                "copy-daily-" + Words.id(kind),
                Words.text("command.copy-result"),
                () -> offer.get().ifPresent(shown -> presenters.result.copy(shown.daily()))));
        Button play = Controls.small(Controls.button(
                "play-daily-" + Words.id(kind),
                "",
                () -> offer.get().ifPresent(shown -> presenters.daily.play(shown.daily()))));
        offer.watch(state -> state.ifPresent(shown -> {
            name.setText(shown.name());
            status.setText(shown.status());
            Controls.showIf(copy, shown.finished());
            play.setText(shown.action());
            Controls.mark(play, "waiting", !shown.finished());
            Spoken.say(play, Words.sentences(shown.name() + ".", shown.status() + ".", shown.action()));
        }));
        return Controls.line(words, copy, play);
    }

    private static Region rating(Presenters presenters) {
        Label title = Controls.label("", "page-title");
        Label record = Controls.paragraph("", "muted");
        Polyline curve = Controls.styled(new Polyline(), "curve");
        curve.setManaged(false);
        Pane chart = Controls.styled(new Pane(curve), "rating-chart");
        Runnable draw = () -> presenters.ladder.state.get().ifPresent(shown -> {
            title.setText(shown.title());
            record.setText(shown.record());
            Controls.showIf(chart, shown.ratings().size() > 1);
            IntSummaryStatistics range =
                    shown.ratings().stream().mapToInt(rating -> rating).summaryStatistics();
            curve.getPoints().clear();
            for (int at = 0; at < shown.ratings().size(); at++) {
                curve.getPoints()
                        .addAll(
                                chart.getWidth()
                                        * at
                                        / Math.max(1, shown.ratings().size() - 1),
                                chart.getHeight()
                                        * (range.getMax() - shown.ratings().get(at))
                                        / Math.max(1, range.getMax() - range.getMin()));
            }
        });
        presenters.ladder.state.watch(state -> draw.run());
        chart.layoutBoundsProperty().addListener((property, old, bounds) -> draw.run());
        Button next = Controls.styled(
                Controls.small(
                        Controls.button("next-puzzle", Words.text("again.puzzle"), presenters.ladder::nextPuzzle)),
                "accent");
        Button wrongRow = Controls.small(
                Controls.button("wrong-row", Words.text("series.findTheWrongRow"), presenters.ladder::findTheWrongRow));
        return Controls.styled(Controls.column(title, record, chart, Controls.line(next, wrongRow)), "card");
    }
}
