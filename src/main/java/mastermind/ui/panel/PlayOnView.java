package mastermind.ui.panel;

import java.util.List;
import java.util.Optional;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import mastermind.presenter.Presenters;
import mastermind.presenter.panel.Advice;
import mastermind.presenter.panel.PlayOnPresenter;
import mastermind.presenter.panel.SolverPresenter;
import mastermind.presenter.state.Palette;
import mastermind.ui.parts.ChanceBar;
import mastermind.ui.parts.Controls;
import mastermind.ui.parts.PegContext;
import mastermind.ui.parts.PegStrip;
import mastermind.ui.parts.Spoken;
import mastermind.wording.Words;

/** The best guess and the likeliest codes, for playing on without knowing which row is wrong. */
final class PlayOnView extends VBox {
    private static final double MOST_FOR_CODE = 0.97;

    private final Presenters presenters;
    private final PegContext pegs;
    private final OfferView best;
    private final Label chance = Controls.paragraph("", "muted");
    private final VBox codes = new VBox();
    private List<PlayOnPresenter.Likely> listed = List.of();

    PlayOnView(Presenters presenters, PegContext pegs) {
        this.presenters = presenters;
        this.pegs = pegs;
        getStyleClass().addAll("column", "play-on");
        codes.setMinWidth(0);
        best = new OfferView("play-on", Words.text("panel.best"), pegs)
                .labelled()
                .usedBy(presenters.draft::use);
        getChildren().addAll(best, chance, codes);
    }

    void show(Optional<SolverPresenter.Guesses> guesses, List<PlayOnPresenter.Likely> likeliest) {
        best.show(
                guesses.flatMap(SolverPresenter.Guesses::best),
                guesses.filter(SolverPresenter.Guesses::usable).isPresent());
        Controls.say(
                chance,
                guesses.flatMap(SolverPresenter.Guesses::advice)
                        .map(Advice::chance)
                        .orElse(""));
        if (!likeliest.equals(listed)) {
            listed = likeliest;
            codes.getChildren().setAll(likeliest.stream().map(this::line).toList());
        }
    }

    private Node line(PlayOnPresenter.Likely likely) {
        ChanceBar bar = new ChanceBar();
        bar.show(likely.chance());
        FlowPane line = Controls.styled(
                Controls.flow(
                        noWider(PegStrip.inText(pegs, likely.pegs())),
                        bar,
                        Controls.label(likely.percent(), "percent"),
                        Controls.label(likely.condition(), "muted")),
                "likely");
        line.setMinWidth(0);
        line.setOnMouseClicked(event -> presenters.draft.use(likely.code()));
        line.setAccessibleRole(AccessibleRole.TEXT);
        Spoken.say(
                line, Words.text("playOn.spoken", Palette.spoken(likely.pegs()), likely.percent(), likely.condition()));
        return line;
    }

    /** A long code shrinks, where a flow would cut it off. */
    private Region noWider(Region code) {
        code.maxWidthProperty().bind(widthProperty().multiply(MOST_FOR_CODE));
        return code;
    }
}
