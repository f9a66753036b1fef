package mastermind.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/**
 * This class holds the folder for one window's games in progress. No other window takes the folder while this one holds
 * its lock.
 */
final class WindowFolder implements AutoCloseable {
    /**
     * These are the folders that this process has taken. Their locks are not tried again, because opening and closing a
     * lock file would release the lock that the process holds on it.
     */
    private static final Set<Path> TAKEN_IN_PROCESS = ConcurrentHashMap.newKeySet();

    final Path folder;

    private final Optional<FileChannel> lock;

    private WindowFolder(Path folder, Optional<FileChannel> lock) {
        this.folder = folder;
        this.lock = lock;
    }

    /**
     * Takes the first folder that no other window holds. A folder that cannot be written is taken without a lock, since
     * nothing in it can be overwritten and its games can still be read.
     */
    static WindowFolder take(Path home, Consumer<IOException> onUnwritable) {
        for (int number = 1; ; number++) {
            Path folder = numbered(home, number);
            if (TAKEN_IN_PROCESS.add(folder)) {
                try {
                    FileChannel channel = openLock(folder);
                    if (channel.tryLock() != null) {
                        return new WindowFolder(folder, Optional.of(channel));
                    }
                    channel.close();
                } catch (IOException failure) {
                    onUnwritable.accept(failure);
                    return new WindowFolder(folder, Optional.empty());
                }
                TAKEN_IN_PROCESS.remove(folder);
            }
        }
    }

    static Path numbered(Path home, int number) {
        return home.resolve("desk-" + number);
    }

    static FileChannel openLock(Path folder) throws IOException {
        Files.createDirectories(folder);
        return FileChannel.open(folder.resolve(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    }

    @Override
    public void close() throws IOException {
        if (lock.isPresent()) {
            lock.get().close();
        }
        TAKEN_IN_PROCESS.remove(folder);
    }
}
