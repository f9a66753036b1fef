package mastermind.bench;

import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;

/** This window has one button, and is the anchor of {@link StartBench}. Its shading is what that takes for a board. */
public final class BlankWindow extends Application {
    /** JavaFX on the class path needs a launcher that is not an {@code Application}. */
    static final class Start {
        private Start() {}

        public static void main(String[] none) {
            QuietLaunch.run(BlankWindow.class);
        }
    }

    @Override
    public void start(Stage stage) {
        Button button = new Button("Start");
        button.setPrefSize(300, 400);
        button.setStyle("-fx-background-color: linear-gradient(to right, black, white)");
        stage.setScene(new Scene(new StackPane(button), 1100, 780));
        stage.setMinWidth(1100);
        stage.setMinHeight(780);
        stage.show();
    }
}
