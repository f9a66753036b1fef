package mastermind.store;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;

/**
 * This class writes a file as an editor does. It follows links, refuses a read-only file, and keeps the owner and the
 * permissions. Wherever it can, it writes a temporary file and then moves that into place, so that a killed process
 * leaves either the old text or the new.
 */
public final class SafeWriter {
    private static final int MOST_LINKS = 40;

    private SafeWriter() {}

    public static void write(Path file, String text) throws IOException {
        Path target = followLinks(file.toAbsolutePath());
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        boolean exists = Files.exists(target);
        if (exists && isReadOnly(target)) {
            throw new AccessDeniedException(file.toString());
        }
        if (exists && !canBeReplaced(target)) {
            overwrite(target, bytes);
        } else {
            replace(target, bytes, exists);
        }
    }

    /**
     * Returns the file at the end of a chain of links. Unlike {@link Path#toRealPath}, this also follows a link to a
     * file that does not exist yet.
     */
    private static Path followLinks(Path file) throws IOException {
        Path target = file;
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MOST_LINKS) {
                throw new FileSystemLoopException(file.toString());
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    /**
     * Returns whether the file must not be written. The superuser may write anything, but a file that gives nobody
     * write permission is meant to stay as it is.
     */
    private static boolean isReadOnly(Path file) throws IOException {
        return !Files.isWritable(file)
                || (hasView(file, "posix")
                        && !PosixFilePermissions.toString(Files.getPosixFilePermissions(file))
                                .contains("w"));
    }

    /**
     * Returns whether another file can be moved over this one. That needs a folder that can be written. A file with
     * several hard links does not qualify, because its other names would keep the old text.
     */
    private static boolean canBeReplaced(Path file) throws IOException {
        return Files.isRegularFile(file)
                && Files.isReadable(file)
                && Files.isWritable(file.resolveSibling("."))
                && !(hasView(file, "unix") && (int) Files.getAttribute(file, "unix:nlink") > 1);
    }

    private static void replace(Path target, byte[] bytes, boolean exists) throws IOException {
        TemporaryFiles.removeAbandonedBeside(target);
        Path draft = TemporaryFiles.nameBeside(target);
        try {
            if (exists) {
                Files.copy(target, draft, StandardCopyOption.COPY_ATTRIBUTES);
            } else {
                Files.createFile(draft);
            }
            if (exists && !owners(draft).equals(owners(target))) {
                overwrite(target, bytes);
            } else {
                overwrite(draft, bytes);
                HeldFiles.patiently(() -> Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE));
            }
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /**
     * Writes the bytes into the file in place. It first writes the part that makes the file longer, so that a full disk
     * is noticed while the old text is still whole.
     */
    private static void overwrite(Path file, byte[] bytes) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            int kept = (int) Math.min(channel.size(), bytes.length);
            try {
                writeRange(channel, bytes, kept, bytes.length);
            } catch (IOException full) {
                channel.truncate(kept);
                throw full;
            }
            writeRange(channel, bytes, 0, kept);
            channel.truncate(bytes.length).force(false);
        }
    }

    private static void writeRange(FileChannel channel, byte[] bytes, int from, int to) throws IOException {
        ByteBuffer range = ByteBuffer.wrap(bytes, from, to - from);
        while (range.hasRemaining()) {
            channel.write(range, range.position());
        }
    }

    private static Map<String, Object> owners(Path file) throws IOException {
        return hasView(file, "posix") ? Files.readAttributes(file, "posix:owner,group") : Map.of();
    }

    private static boolean hasView(Path file, String view) {
        return file.getFileSystem().supportedFileAttributeViews().contains(view);
    }
}
