package mastermind.installer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Java's ahead-of-time cache of the classes that a start needs, loaded and linked. */
final class StartCache {
    /**
     * For the training and for every start. Cached adapters are machine code for the processor that built them, and
     * crash an older one (JDK-8388703). Java would report a stale cache on standard output.
     */
    private static final List<String> SHARED_OPTIONS =
            List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:-AOTAdapterCaching", "-Xlog:disable");

    static final List<String> OPTIONS = Stream.concat(
                    SHARED_OPTIONS.stream(), Stream.of("-XX:AOTCache=$APPDIR/mastermind.aot"))
            .toList();

    private static final int FIRST_JDK = 25;

    /**
     * From this one on, jpackage drops the jar's time stamp as it packs, which voids the cache. On Linux it does not
     * pack.
     */
    private static final Runtime.Version VOIDED_FROM = Runtime.Version.parse("25.0.4");

    private StartCache() {}

    static boolean canBeTrained(Platform platform) {
        Runtime.Version java = Runtime.version();
        return java.feature() >= FIRST_JDK
                && (platform == Platform.LINUX
                        ? !System.getenv().getOrDefault("DISPLAY", "").isEmpty()
                        : java.compareToIgnoreOptional(VOIDED_FROM) < 0);
    }

    /** The application works without it, so a window that cannot open costs only the cache. */
    static void train(Path java, Path jars) throws IOException, InterruptedException {
        Path cache = jars.resolve("mastermind.aot");
        // The first run only stores some games, since reading them is part of a usual start.
        if (!run(java, jars, "-Xshare:auto")
                || !run(java, jars, "-XX:AOTCacheOutput=" + cache)
                || cache.toFile().length() == 0) {
            Files.deleteIfExists(cache);
            Files.deleteIfExists(jars.resolve("mastermind.aot.config"));
            System.out.println("The application has no start-up cache, since its training run failed.");
        }
    }

    private static boolean run(Path java, Path jars, String option) throws IOException, InterruptedException {
        ProcessBuilder training = new ProcessBuilder(java.toString(), option);
        training.command().addAll(SHARED_OPTIONS);
        // Recorded profiles would set the optimising compiler to work at once, against the start.
        training.command().add("-XX:-AOTRecordTraining");
        training.command().addAll(Installer.JAVA_OPTIONS);
        training.command()
                .addAll(List.of(
                        "-cp", jars.resolve("mastermind.jar").toAbsolutePath().toString(), "mastermind.TrainingRun"));
        training.environment()
                .put(
                        "MASTERMIND_HOME",
                        Installer.WORK.resolve("home").toAbsolutePath().toString());
        return training.inheritIO().start().waitFor() == 0;
    }
}
