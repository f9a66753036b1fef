package mastermind.store;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * This record describes a problem with a stored file.
 *
 * @param file the file, or for a damaged file the copy in which its text was kept
 * @param cause the exception, if the system failed to read or write
 */
public record StoreProblem(Kind kind, Path file, Optional<IOException> cause) {
    public enum Kind {
        DAMAGED,
        PARTLY_DAMAGED,
        NEWER_VERSION,
        CANNOT_READ,
        CANNOT_WRITE
    }
}
