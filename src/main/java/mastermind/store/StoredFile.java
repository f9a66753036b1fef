package mastermind.store;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** One file of the data folder. A damaged one is moved aside; one that is newer or cannot be read is left alone. */
final class StoredFile<T> {
    private static final long MOST_BYTES = 32L << 20;

    private final Path file;
    private final FileFormat<T> format;
    private final Consumer<StoreProblem> onProblem;
    private boolean mayWrite;

    StoredFile(Path file, FileFormat<T> format, Consumer<StoreProblem> onProblem) {
        this.file = file;
        this.format = format;
        this.onProblem = onProblem;
    }

    Optional<T> read() {
        mayWrite = !Files.exists(file);
        try {
            return mayWrite ? Optional.empty() : parse();
        } catch (IOException failure) {
            onProblem.accept(new StoreProblem(StoreProblem.Kind.CANNOT_READ, file, Optional.of(failure)));
            return Optional.empty();
        }
    }

    /** Does nothing unless the last {@link #read} showed that nothing would be lost. */
    void write(T value) {
        try {
            if (mayWrite) {
                Files.createDirectories(file.getParent());
                AtomicFile.write(file, format.write(value));
            }
        } catch (IOException failure) {
            onProblem.accept(new StoreProblem(StoreProblem.Kind.CANNOT_WRITE, file, Optional.of(failure)));
        }
    }

    private Optional<T> parse() throws IOException {
        try {
            if (Files.size(file) > MOST_BYTES) {
                throw new FileFormat.BadFile(false);
            }
            T value = format.read(new String(Files.readAllBytes(file), StandardCharsets.UTF_8));
            mayWrite = true;
            return Optional.of(value);
        } catch (FileFormat.BadFile unreadable) {
            if (unreadable.newer) {
                onProblem.accept(new StoreProblem(StoreProblem.Kind.NEWER_VERSION, file, Optional.empty()));
            } else {
                moveAside();
            }
            return Optional.empty();
        }
    }

    private void moveAside() throws IOException {
        Path aside = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> file.resolveSibling(file.getFileName() + ".damaged-" + number))
                .filter(path -> !Files.exists(path))
                .findFirst()
                .orElseThrow();
        Files.move(file, aside);
        mayWrite = true;
        onProblem.accept(new StoreProblem(StoreProblem.Kind.DAMAGED, aside, Optional.empty()));
    }
}
