package mastermind.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystemLoopException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.FutureTask;
import mastermind.testing.ChildJava;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class SafeWriterTest {
    @TempDir
    Path folder;

    /** Writes "new" to a file, in a process of its own. */
    public static void main(String[] file) throws IOException {
        SafeWriter.write(Path.of(file[0]), "new");
    }

    private Path fileWithMode(String mode) throws IOException {
        Path file = Files.writeString(folder.resolve("game"), "older");
        return Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(mode));
    }

    @Test
    void aReadOnlyFileIsRefused() throws IOException {
        Path file = fileWithMode("r--r--r--");

        assertThatThrownBy(() -> SafeWriter.write(file, "new")).isInstanceOf(AccessDeniedException.class);
        assertThat(file).hasContent("older");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rw-------", "rwxrw-rw-"})
    void theModeStays(String mode) throws IOException {
        Path file = fileWithMode(mode);
        SafeWriter.write(file, "new");

        assertThat(file).hasContent("new");
        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString(mode));
    }

    @Test
    void linksStayAndLeadToTheNewText() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("dangling"));
        Files.createSymbolicLink(folder.resolve("dangling"), Path.of("game"));
        SafeWriter.write(link, "first");
        Path otherName = Files.createLink(folder.resolve("other"), folder.resolve("game"));
        SafeWriter.write(link, "new");

        assertThat(link).isSymbolicLink();
        assertThat(otherName).hasContent("new");
    }

    @Test
    void aLinkToItselfIsRefused() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("link"));

        assertThatThrownBy(() -> SafeWriter.write(link, "new")).isInstanceOf(FileSystemLoopException.class);
    }

    /** Permissions do not stop the superuser, whose child therefore runs without that right. */
    @Test
    @Tag("slow")
    void aWritableFileInAReadOnlyFolderIsWritten() throws Exception {
        Path file = fileWithMode("rw-------");
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("r-x------"));
        String unprivileged =
                Files.isWritable(folder) ? "setpriv --bounding-set=-dac_override --inh-caps=-dac_override " : "";
        assumeTrue(ChildJava.run(folder, unprivileged + "test ! -w .").equals("exit 0"), "No way to be refused");

        assertThat(ChildJava.run(
                        folder, unprivileged + "\"$JAVA\" " + getClass().getName() + " game"))
                .isEqualTo("exit 0");
        assertThat(file).hasContent("new");
    }

    @Test
    void aFullDiskLeavesAFileThatIsWrittenInPlaceWhole() throws IOException {
        Configuration small = Configuration.unix().toBuilder()
                .setAttributeViews("unix")
                .setBlockSize(64)
                .setMaxSize(640)
                .build();
        try (FileSystem disk = Jimfs.newFileSystem(small)) {
            Path file = Files.writeString(disk.getPath("/game"), "older");
            Files.createLink(disk.getPath("/other"), file);

            assertThatThrownBy(() -> SafeWriter.write(file, "new".repeat(1000))).isInstanceOf(IOException.class);
            assertThat(file).hasContent("older");
        }
    }

    /** A kill leaves what a reader would see at that moment. */
    @Test
    void atEveryMomentOfAWriteTheFileIsTheOldOrTheNew() throws Exception {
        Path file = folder.resolve("a".repeat(255));
        List<String> versions = List.of("a".repeat(200_000), "b".repeat(300_000));
        SafeWriter.write(file, versions.get(0));
        FutureTask<Void> writer = new FutureTask<>(() -> {
            for (int write = 0; write < 60; write++) {
                SafeWriter.write(file, versions.get(write % 2));
            }
            return null;
        });
        new Thread(writer).start();

        do {
            assertThat(versions.contains(Texts.read(file))).isTrue();
        } while (!writer.isDone());
        writer.get();
    }
}
