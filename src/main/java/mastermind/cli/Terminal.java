package mastermind.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import mastermind.wording.Words;

/** The process's three streams. Progress is drawn only if {@code interactive}. */
public record Terminal(InputStream in, PrintWriter out, PrintWriter err, boolean interactive) {
    /** Output is UTF-8 whatever the locale, since a game's own symbols are printed. */
    public static Terminal ofProcess() {
        return new Terminal(
                System.in, writer(FileDescriptor.out, false), writer(FileDescriptor.err, true), errorIsTerminal());
    }

    void tell(String message) {
        err.println(Words.text("cli.message", message));
    }

    private static PrintWriter writer(FileDescriptor stream, boolean flushLines) {
        return new PrintWriter(new FileOutputStream(stream), flushLines, StandardCharsets.UTF_8);
    }

    /** Java 17 cannot ask about standard error alone. Linux shows it; elsewhere the console stands in. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean errorIsTerminal() {
        try {
            return Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString().matches("/dev/(pts|tty).*");
        } catch (IOException | UnsupportedOperationException elsewhere) {
            return System.console() != null;
        }
    }
}
