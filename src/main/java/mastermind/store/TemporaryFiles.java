package mastermind.store;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * This class names and cleans up the files that are written and then moved into place. Each name holds the id of its
 * process, so that a file which a killed process left behind can be recognised.
 */
final class TemporaryFiles {
    private static final Logger LOG = Logger.getLogger(TemporaryFiles.class.getName());

    /**
     * This pattern also matches the names that version 1.0 gave, which have the target's name in place of "mastermind-"
     * and the random part.
     */
    private static final Pattern NAME = Pattern.compile(
            "\\.(?:mastermind-[0-9a-f-]{36}|.+\\.mastermind|settings\\.txt|statistics\\.txt)\\.(\\d{1,18})\\.tmp");

    private TemporaryFiles() {}

    static Path nameBeside(Path file) {
        return file.resolveSibling(".mastermind-" + UUID.randomUUID() + "."
                + ProcessHandle.current().pid() + ".tmp");
    }

    /**
     * Removes the temporary files in this file's folder whose processes have ended. One that cannot be removed does no
     * harm, and stays.
     */
    static void removeAbandonedBeside(Path file) {
        try (DirectoryStream<Path> files =
                Files.newDirectoryStream(file.resolveSibling("."), TemporaryFiles::isAbandoned)) {
            for (Path abandoned : files) {
                Files.deleteIfExists(abandoned);
            }
        } catch (IOException | DirectoryIteratorException failure) {
            LOG.log(Level.FINE, "A temporary file stays", failure);
        }
    }

    private static boolean isAbandoned(Path file) {
        Matcher name = NAME.matcher(String.valueOf(file.getFileName()));
        return name.matches() && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty();
    }
}
