package mastermind.ui.dialog;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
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
        VBox lessons = Controls.column(Controls.paragraph(Words.text("learn.lessons")));
        presenter
                .lessons()
                .forEach(lesson -> lessons.getChildren()
                        .add(Controls.styled(
                                Controls.small(Controls.button(
                                        "lesson-" + lesson.id(),
                                        lesson.label(),
                                        close,
                                        () -> presenter.start(lesson.value()))),
                                "flat")));
        pages.add(lessons);
        StackPane stack = new StackPane(pages.toArray(Node[]::new));
        setVgrow(stack, Priority.ALWAYS);
        Button back = Controls.button("learn-back", Words.text("hint.back"));
        Button next = Controls.button("learn-next", "");
        next.setDefaultButton(true);
        IntConsumer turn = by -> {
            page += by;
            pages.forEach(each -> each.setVisible(each.equals(pages.get(page))));
            back.setDisable(page == 0);
            next.setText(Words.text(page == pages.size() - 1 ? "learn.begin" : "learn.next"));
        };
        back.setOnAction(event -> turn.accept(-1));
        next.setOnAction(event -> {
            if (page < pages.size() - 1) {
                turn.accept(1);
            } else {
                close.run();
                presenter.start(presenter.lessons().get(0).value());
            }
        });
        turn.accept(0);
        getChildren().addAll(stack, Controls.line(back, next));
    }
}
