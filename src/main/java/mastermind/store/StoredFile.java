package mastermind.store;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * This class reads and writes one file of the data folder, and never loses its contents. A file whose text is damaged
 * is kept under another name. After an I/O error, or if it is from a newer version, the file is left alone.
 */
final class StoredFile<T> {
    private static final long MOST_BYTES = 32L << 20;

    final Path path;

    private final FileFormat<T> format;
    private final Consumer<StoreProblem> onProblem;
    private boolean leftAlone;

    /** This is true while the file has bad entries and no copy of it has been made. */
    private boolean damaged;

    StoredFile(Path path, FileFormat<T> format, Consumer<StoreProblem> onProblem) {
        this.path = path;
        this.format = format;
        this.onProblem = onProblem;
    }

    Optional<T> read() {
        leftAlone = false;
        damaged = false;
        try {
            return Files.exists(path) ? parse() : Optional.empty();
        } catch (IOException failure) {
            leaveAlone(StoreProblem.Kind.CANNOT_READ, Optional.of(failure));
            return Optional.empty();
        }
    }

    /**
     * Reads a file that may belong to another window. Returns nothing if it cannot be read, and neither moves nor
     * reports it.
     */
    static <T> Optional<T> peek(Path path, FileFormat<T> format) {
        try {
            return Optional.of(format.read(text(path), () -> {}));
        } catch (IOException | FileFormat.BadFile unreadable) {
            return Optional.empty();
        }
    }

    private static String text(Path path) throws IOException, FileFormat.BadFile {
        if (Files.size(path) > MOST_BYTES) {
            throw new FileFormat.BadFile(false);
        }
        return new String(HeldFiles.patiently(() -> Files.readAllBytes(path)), StandardCharsets.UTF_8);
    }

    /**
     * Writes the value, after making any copy of a damaged file that is still due. It does nothing if the last
     * {@link #read} found the file unreadable or from a newer version.
     */
    void write(T value) throws IOException {
        if (!leftAlone) {
            if (damaged) {
                keepCopy();
            }
            Files.createDirectories(path.getParent());
            SafeWriter.write(path, format.write(value));
        }
    }

    private Optional<T> parse() throws IOException {
        try {

            T value = format.read(text(path), () -> damaged = true);
            if (damaged) {
                tryToKeepCopy();
            }
            return Optional.of(value);
        } catch (FileFormat.BadFile bad) {
            if (bad.newer) {
                leaveAlone(StoreProblem.Kind.NEWER_VERSION, Optional.empty());
            } else {
                Path aside = Files.move(path, nameForCopy());
                onProblem.accept(new StoreProblem(StoreProblem.Kind.DAMAGED, aside, Optional.empty()));
            }
            return Optional.empty();
        }
    }

    /**
     * Copies the damaged file. If that fails, it reports the failure instead of throwing. On a full disk the good
     * entries are still of use, and the next write must then make the copy first.
     */
    private void tryToKeepCopy() {
        try {
            keepCopy();
        } catch (IOException failure) {
            onProblem.accept(new StoreProblem(StoreProblem.Kind.CANNOT_WRITE, path, Optional.of(failure)));
        }
    }

    /** Copies the damaged file and reports it, unless an identical copy already exists. */
    private void keepCopy() throws IOException {
        boolean kept = false;
        for (int number = 1; !kept && Files.exists(pathOfCopy(number)); number++) {
            kept = Files.mismatch(path, pathOfCopy(number)) < 0;
        }
        if (!kept) {
            Path copy = Files.copy(path, nameForCopy(), StandardCopyOption.COPY_ATTRIBUTES);
            onProblem.accept(new StoreProblem(StoreProblem.Kind.PARTLY_DAMAGED, copy, Optional.empty()));
        }
        damaged = false;
    }

    private Path nameForCopy() {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(this::pathOfCopy)
                .filter(copy -> !Files.exists(copy))
                .findFirst()
                .orElseThrow();
    }

    private Path pathOfCopy(int number) {
        return path.resolveSibling(path.getFileName() + ".damaged-" + number);
    }

    private void leaveAlone(StoreProblem.Kind why, Optional<IOException> cause) {
        leftAlone = true;
        onProblem.accept(new StoreProblem(why, path, cause));
    }
}
