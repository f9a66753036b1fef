package mastermind.bench;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import mastermind.Main;
import mastermind.game.Alphabets;
import mastermind.game.Game;
import mastermind.game.Mode;
import mastermind.game.SavedGame;
import mastermind.session.hint.HelpRequest;
import mastermind.session.work.Services;
import mastermind.store.Store;
import mastermind.testing.ManualBackground;
import mastermind.testing.Run;
import mastermind.window.frame.Presenters;
import mastermind.window.parts.Notices;
import org.apache.commons.io.FileUtils;

/**
 * Times each command and each card of the window on random mixtures of rules, since rules that are quick alone may be
 * slow together. The slowest hints and ratings are then run as whole processes, in turn with a plain classic hint.
 */
final class MixturesBench {
    private static final List<String> COMMANDS = List.of("hint", "rate", "solve", "count", "list", "why", "explain");
    private static final int SLOWEST_SHOWN = 6;
    private static final int PROCESS_RUNS = 3;

    private record Timed(long seed, Mixture mixture, double millis) {}

    private final Map<String, List<Timed>> times = new LinkedHashMap<>();

    private MixturesBench() {}

    /** The arguments are the first seed, the number of mixtures, and any commands to time alone. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        long first = arguments.length > 0 ? Long.parseLong(arguments[0]) : 1;
        int count = arguments.length > 1 ? Integer.parseInt(arguments[1]) : 200;
        List<String> chosen = Stream.of(arguments).skip(2).toList();
        MixturesBench bench = new MixturesBench();
        for (long seed = first; seed < first + count; seed++) {
            bench.commands(seed, chosen.isEmpty() ? COMMANDS : chosen);
            if (chosen.isEmpty()) {
                bench.cards(seed);
            }
        }
        bench.report();
    }

    private void commands(long seed, List<String> names) {
        Mixture mixture = Mixture.of(seed);
        for (String name : names) {
            time(name, seed, () -> {
                Run run = Run.of(mixture.text(), mixture.command(name).toArray(String[]::new));
                if (run.status() != 0) {
                    throw new IllegalStateException(name + " " + mixture + ": " + run.err());
                }
            });
        }
    }

    /** Each job runs on this thread, so a time is that of all the work that the card waits for. */
    private void cards(long seed) throws IOException {
        Mixture mixture = Mixture.of(seed);
        Path home = Files.createTempDirectory("mixtures");
        ManualBackground background = new ManualBackground();
        Notices notices = new Notices(failure -> {
            throw new IllegalStateException(mixture.toString(), failure);
        });
        try (Store store = new Store(home, notices)) {
            store.keep(new SavedGame(Game.copiedFrom(
                    mixture.position().withLies(0),
                    Alphabets.fromOne(mixture.position().rules().colours()))));
            store.change(settings -> settings.withFront(Mode.ASSIST, Optional.empty())
                    .withMakerMaySlip(mixture.position().lies() > 0));
            Presenters app = new Presenters(
                    store,
                    new Services(background, Runnable::run, Runnable::run, text -> {}, Clock.systemUTC(), home),
                    notices,
                    new Random(seed),
                    settings -> {});
            time("card: verdict, causes, hint and advice", seed, background::finishAll);
            app.board.draft().use(mixture.guess());
            app.shared.hints().open(HelpRequest.Kind.RATING);
            app.screen();
            time("card: rating", seed, background::finishAll);
        } finally {
            FileUtils.deleteDirectory(home.toFile());
        }
    }

    private void time(String what, long seed, Runnable work) {
        long start = System.nanoTime();
        work.run();
        times.computeIfAbsent(what, first -> new ArrayList<>())
                .add(new Timed(seed, Mixture.of(seed), (System.nanoTime() - start) / 1e6));
    }

    private void report() throws IOException, InterruptedException {
        System.out.println("| Work | Median / worst / total, ms | The slowest mixture |");
        times.forEach((what, all) -> {
            Timings timings = new Timings();
            all.forEach(timed -> timings.add(timed.millis()));
            System.out.printf(
                    "| %s | %s | %s |%n", what, timings, slowest(all).get(0).mixture());
        });
        System.out.println(
                "\n| Command | Seed | In this Java, ms | As a process, over a plain classic hint | Mixture |");
        for (String name : List.of("hint", "rate")) {
            for (Timed timed : slowest(times.getOrDefault(name, List.of()))) {
                Timings ratios = new Timings();
                for (int run = 0; run < PROCESS_RUNS; run++) {
                    ratios.add(process(
                                    timed.mixture().command(name),
                                    timed.mixture().text())
                            / process(List.of("hint"), "pegs: 4\ncolours: 6\n"));
                }
                System.out.printf(
                        "| %s | %d | %.0f | %.1f | %s |%n",
                        name, timed.seed(), timed.millis(), ratios.percentile(50), timed.mixture());
            }
        }
    }

    private static List<Timed> slowest(List<Timed> all) {
        return all.stream()
                .sorted(Comparator.comparingDouble(Timed::millis).reversed())
                .limit(SLOWEST_SHOWN)
                .toList();
    }

    private static double process(List<String> command, String input) throws IOException, InterruptedException {
        List<String> line = new ArrayList<>(Bench.JAVA);
        line.addAll(List.of("-Xmx256m", Main.class.getName()));
        line.addAll(command);
        long start = System.nanoTime();
        Process process = new ProcessBuilder(line)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (OutputStream in = process.getOutputStream()) {
            in.write(input.getBytes(StandardCharsets.UTF_8));
        }
        if (process.waitFor() != 0) {
            throw new IllegalStateException(command + " failed on " + input);
        }
        return System.nanoTime() - start;
    }
}
