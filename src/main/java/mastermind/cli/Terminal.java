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
 * This record holds the three standard streams of the process.
 *
 * @param interactive whether standard error is a terminal, so that progress can be drawn on it
 * @param typed whether standard input is a terminal
 */
public record Terminal(InputStream in, PrintWriter out, PrintWriter err, boolean interactive, boolean typed) {
    private static final int INPUT = 0;
    private static final int ERROR = 2;

    /** Returns a terminal with no person at it, which reads this input and discards its output. */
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
            tell(Words.text("cli.waiting", isWindows() ? 1 : 0));
        }
    }

    /**
     * Returns a writer for an output stream. It uses UTF-8 whatever the locale, since a game's own symbols are printed.
     * On Windows it uses the console's encoding if there is one, because a console shows no other.
     */
    private static PrintWriter writer(FileDescriptor stream, String name) {
        Charset charset = Optional.of(name)
                .filter(any -> isWindows())
                .flatMap(Terminal::consoleEncoding)
                .orElse(StandardCharsets.UTF_8);
        return new PrintWriter(new FileOutputStream(stream), stream.equals(FileDescriptor.err), charset);
    }

    /**
     * Returns standard input. Text that is typed at a Windows console is converted to UTF-8, because the readers do not
     * recognise a console's encoding.
     */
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
     * Returns the encoding of the console behind a stream, if there is one. Java 17 names an encoding only for a stream
     * that is a console. Later versions name one for every stream, and it is the system's own unless the stream is a
     * console.
     */
    private static Optional<Charset> consoleEncoding(String stream) {
        return Optional.ofNullable(System.getProperty("sun." + stream + ".encoding"))
                .or(() -> Optional.ofNullable(System.getProperty(stream + ".encoding"))
                        .filter(name -> !name.equalsIgnoreCase(System.getProperty("native.encoding"))))
                .filter(Charset::isSupported)
                .map(Charset::forName)
                .or(() -> console().map(Console::charset));
    }

    /**
     * Returns the console, if both input and output are a terminal. Java 22 to 24 return a console even where they are
     * not, so it is asked whether it is a terminal.
     */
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

    /**
     * Returns whether one stream is a terminal. Java 17 cannot tell that for a single stream. Linux shows it under
     * {@code /proc}, and elsewhere the presence of a console is used instead.
     */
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
