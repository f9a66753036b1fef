package mastermind.store;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.io.FileUtils;

/**
 * This record locates the folder in which this platform keeps the program's data.
 *
 * @param former the folder that version 1.0 used, which ignored {@code HOME} and accepted a relative
 *     {@code XDG_DATA_HOME}
 */
public record DataFolder(Path path, Path former) {
    /**
     * Returns the data folder for this environment and operating system.
     *
     * @param accountHome the home folder that the system has on record, which is used where {@code HOME} is not
     */
    public static DataFolder locate(Map<String, String> environment, String system, Path accountHome) {
        Function<String, Optional<Path>> variable = name -> Optional.ofNullable(environment.get(name))
                .filter(value -> !value.isBlank())
                .map(Path::of);
        Optional<Path> chosen = variable.apply("MASTERMIND_HOME");
        if (chosen.isPresent() || system.startsWith("Windows")) {
            Path path = chosen.orElseGet(() -> variable.apply("APPDATA")
                    .orElse(accountHome.resolve("AppData/Roaming"))
                    .resolve("Master-Mind"));
            return new DataFolder(path, path);
        }
        Path home = variable.apply("HOME").filter(Path::isAbsolute).orElse(accountHome);
        if (system.startsWith("Mac")) {
            String below = "Library/Application Support/Master-Mind";
            return new DataFolder(home.resolve(below), accountHome.resolve(below));
        }
        Optional<Path> data = variable.apply("XDG_DATA_HOME");
        return new DataFolder(
                data.filter(Path::isAbsolute)
                        .orElse(home.resolve(".local/share"))
                        .resolve("mastermind"),
                data.orElse(accountHome.resolve(".local/share")).resolve("mastermind"));
    }

    /**
     * Returns the folder to use. If it does not exist yet but the former one does, it is made as a copy of the former
     * one. If the copy fails, the former folder stays in use.
     */
    public Path open() {
        if (Files.exists(path) || !Files.isDirectory(former)) {
            return path;
        }
        File copy = TemporaryFiles.nameBeside(path).toFile();
        try {
            FileUtils.copyDirectory(former.toFile(), copy);
            return Files.move(copy.toPath(), path, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failure) {
            FileUtils.deleteQuietly(copy);
            return Files.exists(path) ? path : former;
        }
    }
}
