package mastermind.window.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;

/** A window for each test, which must end with no problem on show. */
@Tag("slow")
abstract class WindowFixture {
    @TempDir
    Path home;

    Player player;

    @BeforeEach
    void open() throws TimeoutException {
        player = new Player(home);
    }

    @AfterEach
    void close() {
        try (Player closing = player) {
            assertThat(closing.app.shared.notices().problems.get()).isEmpty();
        }
    }
}
