package mastermind.store;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** A problem with a stored file. A damaged one is named by where it was put aside; a failure of the system has its cause. */
public record StoreProblem(Kind kind, Path file, Optional<IOException> cause) {
    public enum Kind {
        DAMAGED,
        PARTLY_DAMAGED,
        NEWER_VERSION,
        CANNOT_READ,
        CANNOT_WRITE
    }
}
