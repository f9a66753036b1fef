package mastermind.ui.dialog;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;
import mastermind.game.Lesson;
import mastermind.presenter.board.ScoringDiagram;
import mastermind.presenter.panel.LearnPresenter;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.ScoringView;
import mastermind.wording.Words;

/** Scoring by example, a page at a time, and then the lessons to choose from. */
final class LearnView extends VBox {
    private static final List<String> LEADS = List.of("learn.plain", "learn.guessRepeats", "learn.secretRepeats");

    private final List<Node> pages = new ArrayList<>();
    private int page;

    LearnView(LearnPresenter presenter, PegContext pegs, Runnable close) {
        getStyleClass().addAll("column", "learn");
        for (ScoringDiagram example : ScoringDiagram.examples()) {
            pages.add(Controls.column(
                    Controls.paragraph(Words.text(LEADS.get(pages.size()))), new ScoringView(pegs, example)));
        }
        TilePane lessons = new TilePane(Orientation.VERTICAL);
        lessons.setPrefRows((presenter.lessons.get().size() + 1) / 2);
        lessons.setTileAlignment(Pos.CENTER_LEFT);
        presenter
                .lessons
                .get()
                .forEach(lesson -> lessons.getChildren()
                        .add(Controls.styled(
                                Controls.small(Controls.button(
                                        "lesson-" + lesson.id(),
                                        lesson.selected() ? Words.text("learn.done", lesson.label()) : lesson.label(),
                                        close,
                                        () -> presenter.start(lesson.value()))),
                                "flat")));
        pages.add(Controls.column(Controls.paragraph(Words.text("learn.lessons")), lessons));
        Lesson upNext = presenter.upNext().orElse(Lesson.NO_KEYS);
        StackPane stack = new StackPane(pages.toArray(Node[]::new));
        setVgrow(stack, Priority.ALWAYS);
        Button back = Controls.button("learn-back", Words.text("hint.back"));
        Button next = Controls.button("learn-next", "");
        next.setDefaultButton(true);
        IntConsumer turn = by -> {
            page += by;
            pages.forEach(each -> each.setVisible(each.equals(pages.get(page))));
            back.setDisable(page == 0);
            next.setText(
                    page == pages.size() - 1 ? Words.text("learn.goOn", upNext.number()) : Words.text("learn.next"));
        };
        back.setOnAction(event -> turn.accept(-1));
        next.setOnAction(event -> {
            if (page < pages.size() - 1) {
                turn.accept(1);
            } else {
                close.run();
                presenter.start(upNext);
            }
        });
        turn.accept(0);
        getChildren().addAll(stack, Controls.line(back, next));
    }
}
