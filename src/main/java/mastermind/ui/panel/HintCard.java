package mastermind.ui.panel;

import java.util.List;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.CustomMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import mastermind.presenter.Presenters;
import mastermind.presenter.panel.HintPresenter;
import mastermind.presenter.panel.HintState;
import mastermind.presenter.panel.LearnPresenter;
import mastermind.presenter.state.Sentence;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.FittedButton;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.SentenceView;
import mastermind.ui.parts.ShrinkToFit;
import mastermind.wording.Words;
import org.kordamp.ikonli.feather.Feather;

/** One hint at a time, with what can be done about it. */
final class HintCard extends CardView<HintState> {
    /** A long step is drawn smaller, down to this, before the card scrolls. */
    private static final double SMALLEST_TEXT = 0.74;

    private final HintPresenter presenter;
    private final PegContext pegs;
    private final Runnable onNoted;
    private final SentenceView text;
    private final ShrinkToFit textRoom;
    private final Label caveat = Controls.paragraph("", "muted");
    private final AdviceView advice;
    private final Button back;
    private final List<FittedButton> actions = List.of(new FittedButton(), new FittedButton());
    private final Button why =
            Controls.styled(Controls.small(Controls.button("ask-why", Words.text("hint.why"))), PanelView.KEEPS_FOCUS);
    private final Button lesson =
            Controls.styled(Controls.small(Controls.button("hint-lesson", Words.text("hint.lesson"))), "flat");
    private final LearnPresenter learn;
    private final ContextMenu questions = new ContextMenu();

    HintCard(Presenters presenters, PegContext pegs, Runnable onNoted) {
        super("hints", HintState.class);
        presenter = presenters.hints;
        learn = presenters.learn;
        head.getChildren().add(lesson);
        this.pegs = pegs;
        this.onNoted = onNoted;
        text = new SentenceView(pegs, Sentence.NONE);
        text.setId("hint");
        advice = new AdviceView("suggested", pegs, presenters.draft::use);
        textRoom = new ShrinkToFit(text, SMALLEST_TEXT);
        VBox.setVgrow(textRoom, Priority.ALWAYS);
        fillHeight();
        body.getChildren().addAll(textRoom, advice, caveat);
        back = addPager("earlier-hint", Feather.CHEVRON_LEFT, Words.text("hint.back"), presenter::back);
        addCloser(presenter::close);
        why.setOnAction(event -> {
            if (questions.getItems().size() == 1) {
                questions.getItems().get(0).fire();
            } else {
                questions.show(why, Side.BOTTOM, 0, 0);
            }
        });
        HBox line = Controls.styled(Controls.line(actions.get(0), actions.get(1), why), "actions");
        // Above the text, the buttons stay in place when a long step makes the card taller.
        getChildren().add(1, line);
    }

    @Override
    void show(HintState state) {
        title.setText(state.title());
        text.show(state.text());
        Controls.showIf(textRoom, !state.text().isEmpty());
        Controls.say(caveat, state.caveat());
        back.setDisable(!state.hasEarlier());
        Controls.showIf(lesson, state.lesson().isPresent());
        lesson.setOnAction(event -> state.lesson().ifPresent(learn::start));
        for (int place = 0; place < actions.size(); place++) {
            actions.get(place).setVisible(place < state.actions().size());
            if (place < state.actions().size()) {
                offer(actions.get(place), state.actions().get(place), state);
            }
        }
        why.setVisible(!state.questions().isEmpty());
        questions.getItems().setAll(state.questions().stream().map(this::item).toList());
        scrollToTop();
        speak(state.text().spoken(), advice.show(state.advice(), true), state.caveat());
    }

    private void offer(FittedButton button, HintState.Action action, HintState state) {
        button.setId("hint-" + Words.id(action));
        button.show(Words.of("hint.action", action), true, false);
        button.setDisable(state.unavailable().contains(action));
        button.setVisible(!button.isDisable() || action == HintState.Action.NOTE);
        button.setOnAction(event -> {
            presenter.perform(action);
            if (action == HintState.Action.NOTE || action == HintState.Action.REMOVE_NOTE) {
                onNoted.run();
            }
        });
    }

    private MenuItem item(HintState.Question question) {
        MenuItem item = new CustomMenuItem(new SentenceView(pegs, question.text()));
        item.setText(question.text().spoken());
        item.setOnAction(event -> presenter.askWhy(question));
        return item;
    }
}
