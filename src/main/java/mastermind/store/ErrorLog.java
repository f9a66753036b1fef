package mastermind.store;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Clock;

/** This log keeps the details of unexpected failures, for a bug report. */
public final class ErrorLog {
    /** A failure that repeats must not fill the disk, so a log past this size starts again. */
    private static final long MOST_BYTES = 1 << 20;

    public final Path file;
    private final Clock clock;

    public ErrorLog(Path dataFolder, Clock clock) {
        file = dataFolder.resolve("errors.log");
        this.clock = clock;
    }

    /**
     * Appends the failure to the log. Returns false if the log cannot be written, in which case the details go to
     * standard error.
     */
    public synchronized boolean add(Throwable failure) {
        StringWriter text = new StringWriter();
        text.append(clock.instant().toString()).append(' ');
        failure.printStackTrace(new PrintWriter(text));
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            boolean full = Files.exists(file) && Files.size(file) > MOST_BYTES;
            Files.writeString(
                    file,
                    text.toString(),
                    StandardOpenOption.CREATE,
                    full ? StandardOpenOption.TRUNCATE_EXISTING : StandardOpenOption.APPEND);
            return true;
        } catch (IOException unwritable) {
            System.err.print(text);
            return false;
        }
    }
}
