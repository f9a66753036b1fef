package mastermind.window.parts.view;

import javafx.scene.layout.Region;

/** This node shows a chance as the filled part of a bar. Its figure is always written beside it. */
public final class ChanceBar extends Region {
    private final Region filled = Controls.styled(new Region(), "filled");
    private double chance;

    public ChanceBar() {
        getStyleClass().add("chance-bar");
        filled.setManaged(false);
        getChildren().add(filled);
    }

    public ChanceBar show(double shown) {
        chance = shown;
        layoutChildren();
        return this;
    }

    @Override
    protected void layoutChildren() {
        filled.setVisible(chance > 0);
        Controls.place(filled, 0, 0, Math.max(getHeight(), chance * getWidth()), getHeight());
    }
}
