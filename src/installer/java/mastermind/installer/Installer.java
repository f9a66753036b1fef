package mastermind.installer;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.wording.ThirdParty;

/** Builds the application with its own Java, and then the platform's package, into {@code target/installer}. */
public final class Installer {
    static final Path FOLDER = Path.of("target/installer");
    static final Path WORK = Path.of("target/installer-work");
    static final Path SOURCES = Path.of("src/installer");

    /**
     * The heap is small, and this collector starts soonest. The optimising compiler waits for twenty times the usual
     * calls, so that it leaves the second core to the start; a search gets there within moments.
     */
    static final List<String> JAVA_OPTIONS = List.of(
            "--enable-native-access=ALL-UNNAMED",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-XX:Tier4InvocationThreshold=100000",
            "-XX:Tier4MinInvocationThreshold=12000",
            "-XX:Tier4CompileThreshold=300000");

    private static final String DESCRIPTION = "A Master-Mind game and an exact solver that explains cheating";

    private Installer() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        String version = arguments[0];
        Platform platform = Platform.current();
        Path input = Files.createDirectories(WORK.resolve("input"));
        Files.copy(Path.of("target/application.jar"), input.resolve("mastermind.jar"));
        Files.writeString(input.resolve("THIRD-PARTY-NOTICES.txt"), ThirdParty.notices());

        List<String> common = List.of(
                "--name",
                "mastermind",
                "--vendor",
                "Master-Mind",
                "--description",
                DESCRIPTION,
                "--app-version",
                version,
                "--icon",
                platform.icon,
                "--dest",
                FOLDER.toString());
        List<String> options = new ArrayList<>(JAVA_OPTIONS);
        boolean trains = StartCache.canBeTrained(platform);
        options.addAll(trains ? StartCache.OPTIONS : List.of());
        jpackage(
                common,
                platform.imageArguments(),
                List.of(
                        "--type",
                        "app-image",
                        "--input",
                        input.toString(),
                        "--main-jar",
                        "mastermind.jar",
                        "--add-modules",
                        "java.base,java.desktop,java.logging,jdk.localedata,jdk.unsupported",
                        // The runtime keeps its java command, which trains the cache.
                        "--jlink-options",
                        "--strip-debug --no-man-pages --no-header-files",
                        "--java-options",
                        String.join(" ", options)));
        Path image = FOLDER.resolve(platform.image);
        // The game has no sound, and this library would tie the package to one release's ALSA.
        Files.deleteIfExists(image.resolve("lib/runtime/lib/libjsound.so"));
        if (trains) {
            StartCache.train(image.resolve(platform.java), image.resolve(platform.jars));
        } else {
            System.out.println("The application has no start-up cache, which takes JDK 25 and, on Linux, a display.");
        }

        if (platform != Platform.LINUX) {
            jpackage(common, platform.packageArguments(), List.of("--app-image", image.toString()));
            return;
        }
        replaceLauncher(image, options);
        if (DebianPackage.canBeBuilt()) {
            DebianPackage.build(image, version);
        } else {
            System.out.println("There is no Debian package, which takes dpkg-dev.");
        }
    }

    /** On Linux, jpackage's own launcher first asks dpkg where it is installed, which takes a quarter of a second. */
    private static void replaceLauncher(Path image, List<String> options) throws IOException {
        String quoted = options.stream().map(option -> '"' + option + '"').collect(Collectors.joining(" "));
        Files.writeString(
                image.resolve("bin/mastermind"),
                Files.readString(SOURCES.resolve("launcher.sh")).replace("JAVA_OPTIONS", quoted));
        Files.delete(image.resolve("lib/app/mastermind.cfg"));
        Files.deleteIfExists(image.resolve("lib/libapplauncher.so"));
    }

    private static void jpackage(List<String> common, List<String> ofPlatform, List<String> ofStep) {
        String[] arguments =
                Stream.of(common, ofPlatform, ofStep).flatMap(List::stream).toArray(String[]::new);
        if (ToolProvider.findFirst("jpackage").orElseThrow().run(System.out, System.err, arguments) != 0) {
            throw new IllegalStateException("jpackage failed");
        }
    }

    /** Returns what it printed. */
    static String run(ProcessBuilder command) throws IOException, InterruptedException {
        Process process = command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IllegalStateException(command.command() + " failed: " + printed);
        }
        return printed;
    }
}
