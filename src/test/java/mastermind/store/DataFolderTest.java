package mastermind.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(OS.WINDOWS)
class DataFolderTest {
    @ParameterizedTest
    @CsvSource({
        "Linux, '', '', /u/.local/share/mastermind",
        "Linux, HOME, /v, /v/.local/share/mastermind",
        "Linux, HOME, v, /u/.local/share/mastermind",
        "Linux, XDG_DATA_HOME, /v, /v/mastermind",
        "Linux, XDG_DATA_HOME, v, /u/.local/share/mastermind",
        "Mac OS X, HOME, /v, /v/Library/Application Support/Master-Mind",
        "Windows 11, APPDATA, /v, /v/Master-Mind",
        "Windows 11, MASTERMIND_HOME, /v, /v"
    })
    void theFolderIsThePlatformsUsualOne(String system, String variable, String value, Path expected) {
        assertThat(DataFolder.locate(Map.of(variable, value), system, Path.of("/u"))
                        .path())
                .isEqualTo(expected);
    }

    @Test
    void whatWasStoredWhileHomeWasIgnoredIsCarriedOverOnce(@TempDir Path account, @TempDir Path home)
            throws IOException {
        Path former = Files.createDirectories(account.resolve(".local/share/mastermind/desk-1"))
                .resolve("game");
        DataFolder folder = DataFolder.locate(Map.of("HOME", home.toString()), "Linux", account);
        Files.writeString(former, "first");
        folder.open();
        Files.writeString(former, "later");

        assertThat(folder.open()).isEqualTo(home.resolve(".local/share/mastermind"));
        assertThat(folder.open().resolve("desk-1/game")).hasContent("first");
    }
}
