package mastermind.ui.panel;

import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import mastermind.presenter.panel.HintPresenter;
import mastermind.presenter.panel.HintState;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.KeyPegs;
import mastermind.wording.Words;

/** The chart of the codes left; or, while there is none to show, what the key pegs mean. */
final class OverviewView extends VBox {
    OverviewView(HintPresenter presenter) {
        CountChart chart = new CountChart();
        VBox legend = Controls.styled(
                Controls.column(
                        Controls.label(Words.text("panel.feedback"), "heading"),
                        legend(true),
                        legend(false),
                        Controls.paragraph(Words.text("panel.guide"), "muted")),
                "card",
                "legend");
        getChildren().addAll(chart, legend);
        presenter.state.map(HintState::chart).watch(points -> {
            chart.show(points);
            Controls.showIf(legend, points.isEmpty());
        });
    }

    private static Label legend(boolean black) {
        Label label = Controls.paragraph(Words.text(black ? "entry.blackTip" : "entry.whiteTip"));
        label.setGraphic(KeyPegs.key(black));
        return label;
    }
}
