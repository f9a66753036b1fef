package mastermind.cli;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import mastermind.wording.Words;
import org.apache.commons.io.input.ReaderInputStream;

/**
 * The process's three streams. Progress is drawn only if standard error is {@code interactive}, and {@code typed} says
 * that of standard input.
 */
public record Terminal(InputStream in, PrintWriter out, PrintWriter err, boolean interactive, boolean typed) {
    private static final int INPUT = 0;
    private static final int ERROR = 2;

    /** One that is not a person's: it has this input, and drops its output. */
    public static Terminal unattended(InputStream in) {
        return new Terminal(
                in, new PrintWriter(Writer.nullWriter()), new PrintWriter(Writer.nullWriter()), false, false);
    }

    public static Terminal ofProcess() {
        return new Terminal(
                input(),
                writer(FileDescriptor.out, "stdout"),
                writer(FileDescriptor.err, "stderr"),
                isTerminal(ERROR),
                isTerminal(INPUT));
    }

    void tell(String message) {
        err.println(Words.text("cli.message", message));
    }

    /** Tells a person who is about to type a game how to end it. */
    void prompt() {
        if (typed) {
            tell(Words.text(isWindows() ? "cli.waitingOnWindows" : "cli.waiting"));
        }
    }

    /** UTF-8 whatever the locale, since a game's own symbols are printed; but a Windows console shows only its own encoding. */
    private static PrintWriter writer(FileDescriptor stream, String name) {
        Charset charset = Optional.of(name)
                .filter(any -> isWindows())
                .flatMap(Terminal::consoleEncoding)
                .orElse(StandardCharsets.UTF_8);
        return new PrintWriter(new FileOutputStream(stream), stream.equals(FileDescriptor.err), charset);
    }

    /** What is typed at a Windows console comes in the console's encoding, which is none that a file is expected in. */
    private static InputStream input() {
        Console console = isWindows() ? console().orElse(null) : null;
        try {
            return console == null
                    ? System.in
                    : ReaderInputStream.builder()
                            .setReader(console.reader())
                            .setCharset(StandardCharsets.UTF_8)
                            .get();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /**
     * Java 17 names it for a stream that is a console. Later ones name one for every stream, which is the system's own
     * unless it is a console.
     */
    private static Optional<Charset> consoleEncoding(String stream) {
        return Optional.ofNullable(System.getProperty("sun." + stream + ".encoding"))
                .or(() -> Optional.ofNullable(System.getProperty(stream + ".encoding"))
                        .filter(name -> !name.equalsIgnoreCase(System.getProperty("native.encoding"))))
                .filter(Charset::isSupported)
                .map(Charset::forName)
                .or(() -> console().map(Console::charset));
    }

    /** Present if both input and output are a person's. Java 22 to 24 has a console even where they are not, and must be asked. */
    private static Optional<Console> console() {
        return Optional.ofNullable(System.console()).filter(console -> {
            try {
                return (Boolean) Console.class.getMethod("isTerminal").invoke(console);
            } catch (ReflectiveOperationException olderJava) {
                return true;
            }
        });
    }

    private static boolean isWindows() {
        return System.getProperty("os.name", "").startsWith("Windows");
    }

    /** Java 17 cannot ask about one stream alone. Linux shows it; elsewhere the console stands in. */
    private static boolean isTerminal(int descriptor) {
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString();
            return device.startsWith("/dev/pts") || device.startsWith("/dev/tty");
        } catch (IOException | UnsupportedOperationException elsewhere) {
            return console().isPresent();
        }
    }
}
