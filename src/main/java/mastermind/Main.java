package mastermind;

import java.util.Optional;
import mastermind.cli.Cli;
import mastermind.cli.ExitStatus;
import mastermind.cli.Terminal;
import mastermind.launch.Launcher;

/** Chooses the window or the command line. Not an {@code Application}, so the command line needs no desktop. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        boolean opensFile = arguments.length == 2 && arguments[0].equals("open") && !arguments[1].startsWith("-");
        if (arguments.length == 0 || opensFile) {
            System.exit(
                    Launcher.open(opensFile ? Optional.of(arguments[1]) : Optional.empty())
                            ? ExitStatus.ANSWERED
                            : ExitStatus.FAILURE);
        }
        System.exit(Cli.run(Terminal.ofProcess(), arguments));
    }
}
