package mastermind;

import java.io.File;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.cli.Cli;
import mastermind.cli.ExitStatus;
import mastermind.cli.Terminal;
import mastermind.launch.Launcher;

/** Chooses the window or the command line. Not an {@code Application}, so the command line needs no desktop. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        Optional<String> file = fileToOpen(arguments);
        if (arguments.length == 0 || file.isPresent()) {
            System.exit(Launcher.open(file) ? ExitStatus.ANSWERED : ExitStatus.FAILURE);
        }
        System.exit(Cli.run(Terminal.ofProcess(), arguments));
    }

    /** A file may be named alone, unless it has the name of a command. */
    private static Optional<String> fileToOpen(String[] arguments) {
        // A challenge may have been typed with spaces.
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
