package mastermind.testing;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Another Java on the tests' class path, for what depends on a process's locale, rights or environment. */
public final class ChildJava {
    private ChildJava() {}

    /** Runs a shell line in which {@code $JAVA} starts Java. It returns both output streams, then the exit status. */
    public static String run(Path folder, String line) throws IOException, InterruptedException {
        ProcessBuilder shell =
                new ProcessBuilder("sh", "-c", line).directory(folder.toFile()).redirectErrorStream(true);
        shell.environment()
                .put(
                        "JAVA",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString());
        shell.environment()
                .put(
                        "CLASSPATH",
                        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                                .collect(Collectors.joining(File.pathSeparator)));
        shell.environment().put("MASTERMIND_HOME", folder.toString());
        Process process = shell.start();
        try {
            return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8) + "exit "
                    + process.waitFor();
        } finally {
            process.destroyForcibly();
        }
    }
}
