package mastermind.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HeldFilesTest {
    @Test
    void aFileThatIsHeldForAMomentIsWaitedFor() throws IOException {
        AtomicInteger attempts = new AtomicInteger();

        String read = HeldFiles.patiently(() -> {
            if (attempts.incrementAndGet() < 3) {
                throw new AccessDeniedException("held");
            }
            return "text";
        });

        assertThat(read).isEqualTo("text");
    }

    @Test
    void aFileThatStaysHeldIsReported() {
        assertThatThrownBy(() -> HeldFiles.patiently(() -> {
                    throw new AccessDeniedException("held");
                }))
                .isInstanceOf(AccessDeniedException.class);
    }

    @Test
    void aWriteThatFailedIsMadeUpWithNoFurtherChange(@TempDir Path home) throws IOException {
        Path inTheWay = Files.createDirectory(home.resolve(".lock"));
        try (Store store = new Store(home, problem -> {})) {
            store.change(settings -> settings.withDark(true));
            assertThat(home.resolve("settings.txt")).doesNotExist();
            Files.delete(inTheWay);
            store.writeWaiting();

            assertThat(home.resolve("settings.txt")).content().contains("theme=dark");
        }
    }
}
