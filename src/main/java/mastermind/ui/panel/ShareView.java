package mastermind.ui.panel;

import java.util.Optional;
import javafx.geometry.VPos;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import mastermind.presenter.state.ColourGrid;
import mastermind.ui.parts.Controls;

/** A colour's share of a slot, beside its peg: in figures where there is room, and else as an upright bar. */
final class ShareView extends Region {
    private final Text figure = Controls.styled(new Text(), "share");
    private final Region bar = Controls.styled(new Region(), "share-bar");
    private double value;

    ShareView() {
        figure.setTextOrigin(VPos.CENTER);
        getChildren().addAll(figure, bar);
        getChildren().forEach(child -> child.setManaged(false));
        setManaged(false);
        setMouseTransparent(true);
    }

    void show(Optional<ColourGrid.Share> share) {
        setVisible(share.isPresent());
        share.ifPresent(shown -> {
            value = shown.value();
            figure.setText(shown.text());
            layoutChildren();
        });
    }

    @Override
    protected void layoutChildren() {
        // The same choice for every cell, whatever its figure.
        boolean roomy = getWidth() >= 2.5 * figure.getFont().getSize();
        figure.setVisible(roomy);
        bar.setVisible(!roomy);
        figure.setX(1);
        figure.setY(getHeight() / 2);
        double height = Math.max(2, value * (getHeight() - 4));
        Controls.place(bar, getWidth() > 5 ? 0 : -2, getHeight() - 2 - height, 3, height);
    }
}
