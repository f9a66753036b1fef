package mastermind.bench;

import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The time from launch to a painted board, as the screen shows it, for some commands in turn. It needs an otherwise
 * empty display.
 */
final class StartBench {
    private static final int RUNS = 9;

    /** Pegs and text have more colours than any empty window. */
    private static final int COLOURS_OF_A_BOARD = 100;

    private StartBench() {}

    /**
     * Each argument is a command, with commas between its words. Each is compared with a {@link BlankWindow}.
     */
    public static void main(String[] arguments) throws Exception {
        String blank = String.join(",", Bench.JAVA) + "," + BlankWindow.Start.class.getName();
        String[] commands =
                Stream.concat(Stream.of(blank), Stream.of(arguments)).toArray(String[]::new);
        Robot robot = new Robot();
        List<Timings> timings =
                Stream.generate(Timings::new).limit(commands.length).toList();
        Path homes = Files.createTempDirectory(Path.of("target"), "homes").toAbsolutePath();
        // The run before the first warms the disk's cache, and leaves stored games.
        for (int run = 0; run <= RUNS; run++) {
            for (int at = 0; at < commands.length; at++) {
                double time = launch(commands[at], homes.resolve("home-" + at), robot);
                if (run > 0) {
                    timings.get(at).add(time);
                }
            }
        }
        for (int at = 0; at < commands.length; at++) {
            Timings times = timings.get(at);
            System.out.printf(
                    "%s: median %.0f ms, worst %.0f ms, %.2f of the blank window%n",
                    at == 0 ? "A blank window" : commands[at],
                    times.percentile(50),
                    times.worst(),
                    times.percentile(50) / timings.get(0).percentile(50));
        }
    }

    private static double launch(String command, Path home, Robot robot) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command.split(",")).inheritIO();
        builder.environment().put("MASTERMIND_HOME", home.toString());
        long start = System.nanoTime();
        Process process = builder.start();
        while (!showsABoard(robot)) {
            if (process.waitFor(25, TimeUnit.MILLISECONDS)) {
                throw new IllegalStateException(command + " ended");
            }
        }
        double time = (System.nanoTime() - start) / 1e6;
        Thread.sleep(500);
        process.destroy();
        process.waitFor();
        while (showsABoard(robot)) {
            Thread.sleep(100);
        }
        return time;
    }

    private static boolean showsABoard(Robot robot) {
        Dimension screen = Toolkit.getDefaultToolkit().getScreenSize();
        BufferedImage band = robot.createScreenCapture(new Rectangle(0, screen.height / 2 - 160, screen.width, 24));
        return IntStream.of(band.getRGB(0, 0, band.getWidth(), band.getHeight(), null, 0, band.getWidth()))
                        .distinct()
                        .count()
                > COLOURS_OF_A_BOARD;
    }
}
