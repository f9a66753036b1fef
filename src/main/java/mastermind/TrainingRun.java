package mastermind;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import mastermind.cli.Cli;
import mastermind.cli.ExitStatus;
import mastermind.cli.Terminal;
import mastermind.launch.Launcher;

/**
 * This class runs the usual commands and opens the window once, so that Java can record what they load in the installed
 * application's cache. It needs a data folder of its own.
 */
public final class TrainingRun {
    private TrainingRun() {}

    public static void main(String[] none) {
        for (String command : List.of("solve", "solve --lies 1", "count --json", "hint", "why", "explain")) {
            for (String game : List.of("1122 1 0\n1344 0 1\n", "1\n4 6 2\n1 1 2 2\n1 0\n1 1 2 2\n2 0\n")) {
                Cli.run(
                        Terminal.unattended(new ByteArrayInputStream(game.getBytes(StandardCharsets.UTF_8))),
                        command.split(" "));
            }
        }
        System.exit(Launcher.train() ? ExitStatus.ANSWERED : ExitStatus.FAILURE);
    }
}
