package mastermind.window.parts.view;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.image.Image;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;

/**
 * This class applies the light or the dark look. One style sheet serves both, through colours that are named by role.
 */
public final class Theme {
    public static final String SHEET = Objects.requireNonNull(
                    Theme.class.getResource("/mastermind/window/mastermind.css"))
            .toExternalForm();

    private static final PseudoClass DARK = PseudoClass.getPseudoClass("dark");
    private static final PseudoClass RED_KEYS = PseudoClass.getPseudoClass("red-keys");
    public static final String TYPEFACE = "Inter";

    private static final List<String> FONTS = List.of(
            "/com/formdev/flatlaf/fonts/inter/Inter-Regular.otf",
            "/com/formdev/flatlaf/fonts/inter/Inter-Bold.otf",
            "/META-INF/resources/feather/4.28/fonts/feather.ttf");

    private Theme() {}

    public static void loadFonts() {
        FONTS.forEach(file -> Font.loadFont(Objects.requireNonNull(Theme.class.getResourceAsStream(file), file), 1));
    }

    /**
     * Returns the first of these families that is at hand. The system's are listed only if need be, since that is slow.
     */
    public static Optional<String> typefaceAmong(String... families) {
        return Stream.of(families)
                .filter(family -> family.equals(TYPEFACE) || Font.getFamilies().contains(family))
                .findFirst();
    }

    public static Image icon() {
        return new Image("/mastermind/assets/icon.png");
    }

    static Font bold(double size) {
        return Font.font(TYPEFACE, FontWeight.BOLD, size);
    }

    public static void chooseRedKeys(boolean red, Parent root) {
        root.pseudoClassStateChanged(RED_KEYS, red);
    }

    public static void choose(boolean dark, Parent root) {
        chooseBase(dark);
        root.pseudoClassStateChanged(DARK, dark);
    }

    public static void chooseBase(boolean dark) {
        String base = (dark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet();
        if (!base.equals(Application.getUserAgentStylesheet())) {
            Application.setUserAgentStylesheet(base);
        }
    }

    /** Gives a pop-over, which has a root of its own, the look of the window that holds this node. */
    static void follow(Node owner, Parent root) {
        root.getStylesheets().add(SHEET);
        root.getStyleClass().add("themed");
        root.setStyle(owner.getScene().getRoot().getStyle());
        owner.getScene().getRoot().getPseudoClassStates().forEach(state -> root.pseudoClassStateChanged(state, true));
    }
}
