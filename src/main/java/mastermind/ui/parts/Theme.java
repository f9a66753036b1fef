package mastermind.ui.parts;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.Objects;
import javafx.application.Application;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.collections.ObservableSet;
import javafx.css.PseudoClass;
import javafx.scene.Parent;
import javafx.scene.image.Image;
import javafx.stage.Window;

/** The light and the dark look. One sheet serves both, through colours that are named by role. */
public final class Theme {
    public static final String SHEET = Objects.requireNonNull(Theme.class.getResource("/mastermind/ui/mastermind.css"))
            .toExternalForm();

    private static final PseudoClass DARK = PseudoClass.getPseudoClass("dark");

    private Theme() {}

    public static Image icon() {
        return new Image("/mastermind/assets/icon.png");
    }

    public static void choose(boolean dark, Parent root) {
        String base = (dark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet();
        if (!base.equals(Application.getUserAgentStylesheet())) {
            Application.setUserAgentStylesheet(base);
        }
        root.pseudoClassStateChanged(DARK, dark);
    }

    /** Gives a dialog or a pop-over, which has a root of its own, the look of its owner. */
    public static void follow(Window owner, Parent root) {
        root.getStylesheets().add(SHEET);
        root.getStyleClass().add("themed");
        ObservableSet<PseudoClass> states = owner.getScene().getRoot().getPseudoClassStates();
        InvalidationListener match = changed -> root.pseudoClassStateChanged(DARK, states.contains(DARK));
        // The root holds the listener, so the owner does not keep a closed dialog alive.
        root.getProperties().put(DARK, match);
        states.addListener(new WeakInvalidationListener(match));
        match.invalidated(states);
    }
}
