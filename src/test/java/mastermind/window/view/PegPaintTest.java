package mastermind.window.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Scene;
import javafx.scene.image.PixelReader;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import mastermind.game.ColourName;
import mastermind.testing.Texts;
import mastermind.window.parts.Face;
import mastermind.window.parts.Palette;
import mastermind.window.parts.view.Peg;
import mastermind.window.parts.view.PegContext;
import mastermind.window.parts.view.Theme;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.testfx.api.FxToolkit;

/** Pegs are painted, and their pixels measured. */
@Tag("slow")
class PegPaintTest {
    private static final int SIZE = 40;

    @BeforeAll
    static void startJavaFx() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
    }

    private static List<Face> palette(String colours) {
        return Palette.of(Texts.game("pegs: 1 / colours: " + colours)).all();
    }

    private static PixelReader paint(Face face, boolean labelled) {
        return Player.onFx(() -> {
            Peg peg = new Peg(new PegContext());
            peg.show(labelled ? face : new Face(face.colour(), "", face.name(), face.paint()), Set.of());
            Scene scene = new Scene(new StackPane(peg), SIZE, SIZE);
            scene.getStylesheets().add(Theme.SHEET);
            Theme.choose(false, scene.getRoot());
            return scene.snapshot(null).getPixelReader();
        });
    }

    @Test
    void everyLabelStandsOutFromWhatIsPaintedBehindIt() {
        String named = Arrays.stream(ColourName.values()).map(ColourName::word).collect(Collectors.joining(" "));
        for (Face face : Stream.of("100", named)
                .flatMap(colours -> palette(colours).stream())
                .toList()) {
            PixelReader with = paint(face, true);
            PixelReader without = paint(face, false);
            long legiblePixels = IntStream.range(0, SIZE * SIZE)
                    .filter(at -> Colours.contrast(
                                    with.getColor(at % SIZE, at / SIZE), without.getColor(at % SIZE, at / SIZE))
                            >= 4.5)
                    .count();

            assertThat(legiblePixels).as(face.name()).isGreaterThan(SIZE / 2);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"10", "white pink green red orange silver yellow blue", "R G B Y O P W K N C"})
    void theColoursOfASetCanBeToldApart(String colours) {
        List<Color> bodies = palette(colours).stream()
                .map(face -> paint(face, false).getColor(SIZE / 2, SIZE / 2))
                .toList();

        for (int one = 0; one < bodies.size(); one++) {
            for (int other = 0; other < one; other++) {
                assertThat(Colours.difference(bodies.get(one), bodies.get(other)))
                        .as("colours %d and %d", other + 1, one + 1)
                        .isGreaterThan(18);
            }
        }
    }
}
