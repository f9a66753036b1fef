package mastermind.ui.today;

import java.time.DayOfWeek;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import mastermind.presenter.Presenters;
import mastermind.presenter.progress.DailyPresenter;
import mastermind.presenter.state.Tone;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.Spoken;
import mastermind.wording.Words;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** A month of dailies. A click on a day brings its two games to the card above. */
final class CalendarView extends VBox {
    private static final int DAYS_IN_A_WEEK = 7;
    private static final int MOST_WEEKS = 6;
    private static final double WHOLE = 100;

    private final List<Button> days = new ArrayList<>();

    CalendarView(Presenters presenters) {
        getStyleClass().addAll("card", "column");
        setMinHeight(0);
        Label month = Controls.label("", "card-title");
        month.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(month, Priority.ALWAYS);
        Button next =
                turner("next-month", Feather.CHEVRON_RIGHT, "today.nextMonth", () -> presenters.daily.turnMonth(1));
        GridPane grid = Controls.styled(new GridPane(), "calendar");
        setVgrow(grid, Priority.ALWAYS);
        grid.setMinHeight(0);
        for (DayOfWeek day : DayOfWeek.values()) {
            ColumnConstraints column = new ColumnConstraints();
            column.setPercentWidth(WHOLE / DAYS_IN_A_WEEK);
            grid.getColumnConstraints().add(column);
            grid.add(
                    Controls.label(day.getDisplayName(TextStyle.SHORT, Locale.ENGLISH), "muted"),
                    day.getValue() - 1,
                    0);
        }
        for (int at = 0; at < DAYS_IN_A_WEEK * MOST_WEEKS; at++) {
            Button day = Controls.styled(new Button(), "day");
            day.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
            day.setMinSize(0, 0);
            GridPane.setVgrow(day, Priority.ALWAYS);
            days.add(day);
            grid.add(day, at % DAYS_IN_A_WEEK, 1 + at / DAYS_IN_A_WEEK);
        }
        getChildren()
                .addAll(
                        Controls.line(
                                month,
                                turner(
                                        "last-month",
                                        Feather.CHEVRON_LEFT,
                                        "today.lastMonth",
                                        () -> presenters.daily.turnMonth(-1)),
                                next),
                        grid,
                        Controls.paragraph(Words.text("today.legend"), "muted", "legend"));
        presenters.daily.state.watch(state -> state.ifPresent(shown -> {
            month.setText(shown.month());
            next.setDisable(!shown.hasNextMonth());
            show(shown, presenters.daily);
        }));
    }

    private static Button turner(String id, Ikon icon, String nameKey, Runnable action) {
        return Controls.styled(Controls.iconic(Controls.button(id, "", action), icon, Words.text(nameKey)), "flat");
    }

    private void show(DailyPresenter.State state, DailyPresenter presenter) {
        int before = state.days().get(0).date().getDayOfWeek().getValue() - 1;
        for (int at = 0; at < days.size(); at++) {
            Button square = days.get(at);
            square.setVisible(at >= before && at - before < state.days().size());
            square.setId(null);
            if (square.isVisible()) {
                DailyPresenter.Day day = state.days().get(at - before);
                square.setId("day-" + day.date().getDayOfMonth());
                square.setText(day.mark());
                square.setGraphic(Controls.label(String.valueOf(day.date().getDayOfMonth()), "date"));
                square.setDisable(!day.playable());
                square.setOnAction(event -> presenter.choose(day.date()));
                Controls.mark(square, Tone.values(), Set.of(day.tone()));
                Controls.mark(square, "chosen", day.date().equals(state.chosen()));
                Spoken.say(square, day.spoken());
            }
        }
    }
}
