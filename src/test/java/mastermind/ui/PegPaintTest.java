package mastermind.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.paint.Color;
import mastermind.game.ColourName;
import mastermind.presenter.state.Face;
import mastermind.ui.parts.PegPaint;
import org.junit.jupiter.api.Test;

class PegPaintTest {
    private static double luminance(Color colour) {
        double[] linear = DoubleStream.of(colour.getRed(), colour.getGreen(), colour.getBlue())
                .map(part -> part <= 0.03928 ? part / 12.92 : Math.pow((part + 0.055) / 1.055, 2.4))
                .toArray();
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2];
    }

    @Test
    void everyLabelHasAContrastOfAtLeastFourAndAHalfToOne() {
        List<PegPaint> numbered = IntStream.range(0, 100)
                .mapToObj(colour -> PegPaint.of(new Face(colour, "", "", Optional.empty())))
                .toList();
        Stream<PegPaint> named = Arrays.stream(ColourName.values())
                .map(name -> PegPaint.of(new Face(0, "", "", Optional.of(name.word()))));

        assertThat(numbered).map(PegPaint::body).doesNotHaveDuplicates();
        assertThat(Stream.concat(numbered.stream(), named)).allSatisfy(paint -> {
            double ratio = (luminance(paint.body()) + 0.05) / (luminance(paint.ink()) + 0.05);
            assertThat(Math.max(ratio, 1 / ratio)).isGreaterThanOrEqualTo(4.5);
        });
    }
}
