package mastermind.store;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.concurrent.locks.LockSupport;

/**
 * This class waits for a file that another program is holding. On Windows, a virus scanner or an indexer holds a file
 * for a moment after each change.
 */
final class HeldFiles {
    interface Access<T> {
        T run() throws IOException;
    }

    private static final int MOST_ATTEMPTS = 20;
    private static final long NANOS_BETWEEN_ATTEMPTS = 50_000_000;

    private HeldFiles() {}

    /** Repeats the access for about a second while the system refuses it, and then throws the last refusal. */
    static <T> T patiently(Access<T> access) throws IOException {
        for (int attempt = 1; ; attempt++) {
            try {
                return access.run();
            } catch (FileSystemException refused) {
                if (attempt == MOST_ATTEMPTS || refused instanceof NoSuchFileException) {
                    throw refused;
                }
                LockSupport.parkNanos(NANOS_BETWEEN_ATTEMPTS);
            }
        }
    }
}
