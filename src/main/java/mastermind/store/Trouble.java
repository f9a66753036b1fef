package mastermind.store;

import java.nio.file.FileSystemException;
import java.io.IOException;
import java.util.Locale;
import java.nio.file.Path;

/** A fault with a stored file. The detail is where a damaged file went, or the system's reason. */
public record Trouble(Kind kind, Path file, String detail) {
    public enum Kind {
        DAMAGED,
        NEWER_VERSION,
        CANNOT_READ,
        CANNOT_WRITE
    }

    /** The system's own words for a failure, without the path that it puts before them. */
    public static String reason(IOException failure) {
        String reason = failure instanceof FileSystemException fault ? fault.getReason() : failure.getMessage();
        return reason != null ? reason : failure.getClass().getSimpleName().replace("Exception", "").replaceAll("(?<=.)(?=[A-Z])", " ").toLowerCase(Locale.ROOT);
    }
}
