package mastermind.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import mastermind.testing.Texts;

/** Runs the parts of the benchmark, each in a Java of its own with its own heap. */
public final class Bench {
    /** This command starts another Java with the same class path. */
    static final List<String> JAVA = List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-cp",
            System.getProperty("java.class.path"));

    private static final List<String> USUAL_PARTS = List.of(
            "solver",
            "rows",
            "strategies",
            "deep",
            "estimates",
            "lies",
            "rules",
            "changes",
            "luck",
            "tries",
            "mixtures",
            "steps",
            "puzzles",
            "window",
            "loops");

    private Bench() {}

    public static void main(String[] parts) throws Exception {
        System.out.printf(
                "Java %s, %s, %d cores%n",
                Runtime.version(),
                System.getProperty("os.arch"),
                Runtime.getRuntime().availableProcessors());
        if (parts.length > 0 && parts[0].equals("start")) {
            StartBench.main(Arrays.copyOfRange(parts, 1, parts.length));
            return;
        }
        for (String part : parts.length == 0 ? USUAL_PARTS : List.of(parts)) {
            List<String> command = new ArrayList<>(JAVA);
            command.addAll(
                    switch (part) {
                        case "solver" -> List.of("-Xmx256m", SolverBench.class.getName());
                        case "rows" -> List.of("-Xmx64m", RowsBench.class.getName());
                        case "strategies" -> List.of(StrategyBench.class.getName());
                        case "deep" -> List.of("-Xmx256m", DeepBench.class.getName());
                        case "estimates" -> List.of("-Xmx256m", EstimateBench.class.getName());
                        case "lies" -> List.of("-Xmx256m", LiesBench.class.getName());
                        case "changes" -> List.of("-Xmx256m", ChangesBench.class.getName());
                        case "luck" -> List.of("-Xmx256m", LuckBench.class.getName());
                        case "rules" -> List.of("-Xmx256m", RulesBench.class.getName());
                        case "tries" -> List.of("-Xmx256m", TriesBench.class.getName());
                        case "mixtures" ->
                            List.of(
                                    "-Xmx256m",
                                    MixturesBench.class.getName(),
                                    String.valueOf(System.currentTimeMillis() / 1000));
                        case "steps" -> List.of("-Xmx256m", StepsBench.class.getName());
                        case "puzzles" -> List.of("-Xmx256m", PuzzleBench.class.getName());
                        case "window" -> List.of(WindowBench.Start.class.getName());
                        case "loops" ->
                            List.of(
                                    "org.openjdk.jmh.Main",
                                    "-v",
                                    "SILENT",
                                    "-rf",
                                    "text",
                                    "-rff",
                                    "target/bench/loops.txt");
                        case "hunt" -> List.of(Hunt.class.getName());
                        default -> throw new IllegalArgumentException("no such part: " + part);
                    });
            System.out.printf("%n## %s%n%n", part);
            if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
                throw new IllegalStateException(part + " failed");
            }
            if (part.equals("loops")) {
                System.out.print(Texts.read(Path.of("target/bench/loops.txt")));
            }
        }
    }
}
