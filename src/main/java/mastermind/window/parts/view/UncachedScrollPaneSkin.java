package mastermind.window.parts.view;

import javafx.scene.control.ScrollPane;
import javafx.scene.control.skin.ScrollPaneSkin;

/**
 * The style sheet gives this skin to every scroll pane. JavaFX's own skin keeps a picture of the viewport, and each
 * closed dialog leaves its picture in the renderer's pool until memory runs out.
 */
public final class UncachedScrollPaneSkin extends ScrollPaneSkin {
    public UncachedScrollPaneSkin(ScrollPane pane) {
        super(pane);
        getChildren().forEach(part -> part.setCache(false));
    }
}
