package mastermind.window.frame.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.TimeoutException;
import javafx.geometry.Point3D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.PickResult;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.testfx.api.FxToolkit;

@Tag("slow")
class DoubleClickGuardTest {
    private final DoubleClickGuard guard = new DoubleClickGuard();

    private boolean reaches(Node node, int clicks) {
        MouseEvent press = new MouseEvent(
                MouseEvent.MOUSE_PRESSED,
                0,
                0,
                0,
                0,
                MouseButton.PRIMARY,
                clicks,
                false,
                false,
                false,
                false,
                true,
                false,
                false,
                false,
                false,
                true,
                new PickResult(node, Point3D.ZERO, 0));
        guard.handle(press);
        return !press.isConsumed();
    }

    @Test
    void aSecondClickReachesOnlyTheButtonThatGotTheFirst() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        Button next = new Button();
        Button hint = new Button();

        assertThat(List.of(reaches(next, 1), reaches(next, 2), reaches(next, 1), reaches(hint, 2), reaches(hint, 1)))
                .containsExactly(true, true, true, false, true);
    }
}
