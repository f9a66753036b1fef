package mastermind.window.frame.view;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.geometry.Dimension2D;
import javafx.geometry.Rectangle2D;
import org.junit.jupiter.api.Test;

class WindowSizeTest {
    @Test
    void theSmallestWindowFitsAFullHdScreenAtDoubleScale() {
        assertThat(WindowSize.within(new Rectangle2D(0, 0, 960, 516), 900, 600)).isEqualTo(new Dimension2D(900, 516));
    }
}
