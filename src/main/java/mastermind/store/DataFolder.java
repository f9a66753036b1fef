package mastermind.store;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Where this platform keeps a program's data. */
public final class DataFolder {
    private DataFolder() {}

    public static Path locate(Map<String, String> environment, String system, Path userHome) {
        Function<String, Optional<Path>> variable = name -> Optional.ofNullable(environment.get(name))
                .filter(value -> !value.isBlank())
                .map(Path::of);
        return variable.apply("MASTERMIND_HOME").orElseGet(() -> {
            if (system.startsWith("Windows")) {
                return variable.apply("APPDATA")
                        .orElse(userHome.resolve("AppData/Roaming"))
                        .resolve("Master-Mind");
            }
            if (system.startsWith("Mac")) {
                return userHome.resolve("Library/Application Support/Master-Mind");
            }
            return variable.apply("XDG_DATA_HOME")
                    .orElse(userHome.resolve(".local/share"))
                    .resolve("mastermind");
        });
    }
}
