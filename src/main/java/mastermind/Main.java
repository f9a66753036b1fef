package mastermind;

import java.io.File;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.cli.Cli;
import mastermind.cli.ExitStatus;
import mastermind.cli.Terminal;
import mastermind.launch.Launcher;

/**
 * This class opens the window or runs the command line, as the arguments ask. It does not extend {@code Application},
 * so the command line works without a desktop.
 */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        Optional<String> file = fileToOpen(arguments);
        if (arguments.length == 0 || file.isPresent()) {
            System.exit(Launcher.open(file) ? ExitStatus.ANSWERED : ExitStatus.FAILURE);
        }
        System.exit(Cli.run(Terminal.ofProcess(), arguments));
    }

    /**
     * Returns the file or challenge that the window should open, or nothing if the arguments name none. A file may
     * follow {@code open}, or it may stand alone if it exists and does not have the name of a command.
     */
    private static Optional<String> fileToOpen(String[] arguments) {
        // A challenge that was typed with spaces arrives as several arguments.
        String rest = Stream.of(arguments).skip(1).collect(Collectors.joining(" "));
        if (arguments.length > 2 && arguments[0].equals("open") && Cli.holdsChallenge(rest)) {
            return Optional.of(rest);
        }
        boolean named = arguments.length == 2 && arguments[0].equals("open");
        boolean alone = arguments.length == 1 && new File(arguments[0]).isFile() && !Cli.isCommand(arguments[0]);
        return named || alone
                ? Optional.of(arguments[arguments.length - 1]).filter(name -> !name.startsWith("-"))
                : Optional.empty();
    }
}
