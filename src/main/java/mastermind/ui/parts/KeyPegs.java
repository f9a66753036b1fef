package mastermind.ui.parts;

import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import mastermind.rules.Score;

/** Feedback as key pegs in a tray of small holes. An unscored row has no tray, so it does not look like 0 and 0. */
public final class KeyPegs extends GridPane {
    private static final PseudoClass BLACK = PseudoClass.getPseudoClass("black");
    private static final PseudoClass WHITE = PseudoClass.getPseudoClass("white");
    private static final PseudoClass SCORED = PseudoClass.getPseudoClass("scored");
    private static final PseudoClass MANY = PseudoClass.getPseudoClass("many");

    private static final double PITCH = 15;
    private static final double SMALL_PITCH = 12;
    private static final int MOST_LARGE = 8;
    private static final double EDGES = 4;

    private final IntConsumer onClick;

    /** {@code onClick} hears which hole. */
    public KeyPegs(IntConsumer onClick) {
        this.onClick = onClick;
        getStyleClass().add("key-pegs");
        setMinSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    }

    /** The width of a tray, as the style sheet draws it. */
    public static double width(int holes) {
        return columns(holes) * pitch(holes) + EDGES;
    }

    public static double height(int holes) {
        return 2 * pitch(holes) + EDGES;
    }

    /** One key peg on its own, as a symbol. */
    public static Region key(boolean black) {
        Region key = Controls.styled(new Region(), "key", "symbol");
        key.pseudoClassStateChanged(black ? BLACK : WHITE, true);
        return key;
    }

    public void show(int holes, Optional<Score> feedback) {
        if (getChildren().size() != holes) {
            getChildren().clear();
            pseudoClassStateChanged(MANY, holes > MOST_LARGE);
            IntStream.range(0, holes).forEach(hole -> addHole(hole, columns(holes)));
        }
        Score shown = feedback.orElse(Score.NONE);
        for (int hole = 0; hole < holes; hole++) {
            getChildren().get(hole).pseudoClassStateChanged(BLACK, hole < shown.black());
            getChildren().get(hole).pseudoClassStateChanged(WHITE, hole >= shown.black() && hole < shown.total());
        }
        pseudoClassStateChanged(SCORED, feedback.isPresent());
    }

    private static double pitch(int holes) {
        return holes > MOST_LARGE ? SMALL_PITCH : PITCH;
    }

    private static int columns(int holes) {
        return (holes + 1) / 2;
    }

    private void addHole(int hole, int columns) {
        Region key = Controls.styled(new Region(), "key");
        key.setPickOnBounds(true);
        key.setOnMouseClicked(event -> onClick.accept(hole));
        add(key, hole % columns, hole / columns);
    }
}
