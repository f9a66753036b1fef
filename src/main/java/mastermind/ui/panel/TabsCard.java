package mastermind.ui.panel;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import mastermind.presenter.Presenters;
import mastermind.presenter.board.BoardState;
import mastermind.presenter.board.FactsPresenter;
import mastermind.presenter.files.PositionList;
import mastermind.presenter.panel.OverviewPresenter;
import mastermind.presenter.panel.SolverPresenter;
import mastermind.presenter.panel.TabsPresenter.Tab;
import mastermind.presenter.setup.MatchPresenter;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.ShrinkToFit;
import mastermind.wording.Words;

/** The player's notes, what the solver knows and the other tabs, one at a time. A tab that is out of sight does no work. */
final class TabsCard extends VBox {
    private static final double LEAST_CAPTION_SCALE = 0.85;

    private final Presenters presenters;
    private final Map<Tab, ToggleButton> buttons = new EnumMap<>(Tab.class);
    private final Label caption = Controls.paragraph("", "muted");
    private final Label absent = Controls.paragraph("", "absent");
    private final PlayOnView playOn;
    private final GridView notes;
    private final GridView known;
    private final GridView facts;
    private final CodesView codes;
    private final ScoreView score;

    private final CountChart chart = new CountChart();
    private final ScrollPane scroll = CardView.scrolling(chart);
    private Tab shown = Tab.NOTES;

    /** Made when it is first shown, since a list has many classes to load and few players open one. */
    private Optional<PositionsView> positions = Optional.empty();

    TabsCard(Presenters presenters, PegContext pegs) {
        this.presenters = presenters;
        getStyleClass().addAll("card", "tabs");
        playOn = new PlayOnView(presenters, pegs);
        notes = new GridView("note", pegs, false, presenters.notes::cycle);
        known = new GridView("known", pegs, true, presenters.overview::askWhy);
        codes = new CodesView(pegs, presenters.draft::use);
        score = new ScoreView(presenters.match);

        facts = new GridView("fact", pegs, false, presenters.facts::cycle);
        List.of(notes, known, facts).forEach(grid -> grid.room.bind(scroll.heightProperty()));
        chart.prefHeightProperty().bind(scroll.heightProperty().subtract(1));
        HBox tabs = Controls.styled(new HBox(), "tab-line");
        Stream.of(Tab.values()).forEach(tab -> buttons.put(tab, button(tab, Words.of("tab", tab))));
        tabs.getChildren().addAll(buttons.values());
        setVgrow(scroll, Priority.ALWAYS);
        getChildren()
                .addAll(
                        Controls.styled(new ShrinkToFit(tabs), "tab-room"),
                        scroll,
                        Controls.styled(new ShrinkToFit(caption, LEAST_CAPTION_SCALE), "caption-room"));
        List.of(
                        presenters.notes.state,
                        presenters.facts.state,
                        presenters.rows.state.map(BoardState::palette),
                        presenters.overview.known,
                        presenters.overview.chart,
                        presenters.overview.chartNote,
                        presenters.positions.state,
                        presenters.match.score)
                .forEach(state -> state.onChange(this::draw));
        List.of(
                        presenters.solver.guesses,
                        presenters.solver.codes,
                        presenters.playOn.likeliest,
                        presenters.playOn.count)
                .forEach(state -> state.onChange(() -> {
                    if (shown == Tab.PLAY_ON || shown == Tab.CODES) {
                        draw();
                    }
                }));
        presenters.tabs.state.watch(stage -> {
            buttons.forEach(
                    (tab, button) -> Controls.showIf(button, stage.shown().contains(tab)));
            // A fact may contradict the rows on its way from crossed to sure, and the grid must stay under the pointer.
            choose(shown == Tab.FACTS && stage.shown().contains(shown) ? shown : stage.first());
        });
    }

    void showNotes() {
        choose(Tab.NOTES);
    }

    void focusNotes() {
        showNotes();
        applyCss();
        notes.requestFocus();
    }

    private ToggleButton button(Tab tab, String text) {
        ToggleButton button = Controls.styled(new ToggleButton(text), "tab-button", PanelView.KEEPS_FOCUS);
        button.setId("tab-" + Words.id(tab));
        button.setOnAction(event -> choose(tab));
        return button;
    }

    private void choose(Tab tab) {
        shown = tab;
        buttons.forEach((each, button) -> button.setSelected(each == tab));
        draw();
    }

    private void draw() {
        switch (shown) {
            case SCORE -> presenters.match.score.get().ifPresent(this::drawScore);
            case POSITIONS -> presenters.positions.state.get().ifPresent(this::drawPositions);
            case NOTES -> {
                notes.show(presenters.notes.state.get());
                show(notes, presenters.rows.state.get().palette().words().text("panel.notesTip"));
            }
            case KNOWN -> drawKnown(presenters.overview.known.get());
            case FACTS -> drawFacts(presenters.facts.state.get());
            case PLAY_ON -> {
                playOn.show(
                        presenters.solver.guesses.get(),
                        presenters.playOn.likeliest.get().orElse(List.of()));
                show(playOn, presenters.playOn.count.get());
            }
            case CODES -> drawCodes(presenters.solver.codes.get());
            case CHART -> drawChart(presenters.overview.chart.get());
        }
    }

    private void drawScore(MatchPresenter.Score match) {
        score.show(match);
        show(
                score,
                Words.text(
                        match.lines().stream().anyMatch(MatchPresenter.Line::reviewable)
                                ? "match.reviewTip"
                                : "match.rule"));
    }

    private void drawPositions(PositionList.State list) {
        PositionsView view = positions.orElseGet(() -> new PositionsView(presenters.positions));
        positions = Optional.of(view);
        view.prefHeightProperty().bind(chart.prefHeightProperty());
        view.show(list);
        show(
                view,
                Words.text(
                        list.isDone() ? "positions.all" : "positions.some",
                        list.name(),
                        list.size(),
                        list.answers().size(),
                        list.cheating()));
    }

    private void drawKnown(OverviewPresenter.Known state) {
        state.grid()
                .ifPresentOrElse(
                        grid -> {
                            known.show(grid);
                            show(known, state.note());
                        },
                        () -> sayInstead(state.note()));
    }

    private void drawFacts(FactsPresenter.State entered) {
        facts.show(entered.grid());
        show(facts, entered.problem().isEmpty() ? Words.text("facts.tip") : entered.problem());
        Controls.mark(caption, "refused", !entered.problem().isEmpty());
    }

    private void drawCodes(SolverPresenter.Codes listed) {
        codes.show(listed.codes());
        if (listed.codes().isEmpty()) {
            sayInstead(listed.note());
        } else {
            show(codes, listed.note());
        }
    }

    private void drawChart(List<OverviewPresenter.Point> points) {
        if (points.isEmpty()) {
            sayInstead(presenters.overview.known.get().note());
        } else {
            chart.show(points);
            show(chart, presenters.overview.chartNote.get());
        }
    }

    private void sayInstead(String why) {
        absent.setText(why);
        show(absent, "");
    }

    private void show(Region content, String text) {
        content.setMinWidth(0);
        scroll.setContent(content);
        caption.setText(text);
        Controls.mark(caption, "refused", false);
    }
}
