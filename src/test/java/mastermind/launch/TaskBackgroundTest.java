package mastermind.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.application.Platform;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.testfx.api.FxToolkit;

@Tag("slow")
class TaskBackgroundTest {
    @Test
    void theNewestPartialResultIsHandedOverOnceAndBeforeTheFrame() throws Exception {
        FxToolkit.registerPrimaryStage();
        TaskBackground background = new TaskBackground(Runnable::run);
        List<String> heard = new CopyOnWriteArrayList<>();
        CompletableFuture<Boolean> reported = new CompletableFuture<>();
        CompletableFuture<Boolean> ended = new CompletableFuture<>();

        Platform.runLater(() -> {
            background.<String>start(
                    (cancelled, partial) -> {
                        partial.accept("verdict");
                        partial.accept("count");
                        reported.complete(true);
                        return "all";
                    },
                    result -> {
                        heard.add(result);
                        if (result.equals("all")) {
                            ended.complete(true);
                        }
                    },
                    ended::completeExceptionally);
            reported.join();
            background.deliverPartialResults();
            heard.add("frame");
        });
        ended.join();

        assertThat(heard).containsExactly("count", "frame", "all");
    }
}
